#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/json.h"
#include "run_cli.h"
#include "support/scratch.h"

namespace fivefold {
namespace {

TEST(Puzzles, KeepTitlesAndOrderAndSayWhatIsLeftOut) {
  const std::string fork = "AB[ed][fd][gd][he][hf]AW[dd][aa][ab][oo][on]PL[B])";
  const std::string problems = "(;GM[4]GN[Hard]" + fork +
                               "(;GM[4]GN[Easy]AB[ee][fe][ge]AW[aa]PL[B])" +
                               "(;GM[4]GN[None]AB[aa]AW[hh]PL[B])(;GM[4]GN[Twice]" + fork;
  const Json set = Json::parse(run({"puzzles", "-", "--json"}, problems).out);
  std::string titles;
  for (const Json& puzzle : set["puzzles"]) titles += puzzle["title"].get<std::string>();
  EXPECT_EQ(titles, "HardEasy");
  ASSERT_EQ(set["left_out"].size(), 2);
  EXPECT_EQ(set["left_out"][0]["why"], "Black has no win by fours or threats");
  EXPECT_EQ(set["left_out"][1]["why"], "the same as standard input, game 1, move 1");
}

TEST(Convert, TakesASetUpAndDrawsASheet) {
  EXPECT_TRUE(
      contains(run({"convert", "--black", "a15", "--white", "b15 c15", "-"}).out, "AB[aa]"));
  const std::string sheet =
      run({"convert", "-", "-", "--to", "svg"}, "(;GM[4]GN[One];B[hh])(;GM[4]GN[Two];B[aa])").out;
  EXPECT_TRUE(contains(sheet, "1. One") && contains(sheet, "2. Two"));
}

TEST(Show, KeepsControlsAndDirectionOverridesFromTheTerminal) {
  const std::string name = std::string("a\xC2\x9B") + "b\xE2\x80" + "\xAE" + "c";
  EXPECT_TRUE(contains(run({"show", "-"}, "(;GM[4]CA[UTF-8]PB[" + name + "];B[hh])").out, "a?b?c"));
}

TEST(Review, JudgesAPoorSwapAndNotTheStonesBeforeIt) {
  const std::string game =
      R"((;GM[4]RU[Swap2]FFO[{"version":1,"opening":"swap2","actions":"h8 a1 h9 keep"}];B[hh];W[ao];B[hg];W[hi];B[ig]))";
  const Json review = Json::parse(run({"review", "-", "--nodes", "3000", "--json"}, game).out);
  const Json& choice = review["choices"].at(0);
  EXPECT_EQ(std::tuple(choice["side"], choice["verdict"], choice["better"]),
            std::tuple("white", "mistake", "swap"));
  EXPECT_EQ(review["moves"][1]["opening"], true);
}

TEST(Play, GoesThroughAnOpeningOfOffers) {
  const std::string out =
      run({"play", "--opening", "rif", "--level", "1", "h8", "h9", "h10", "keep", "h7"},
          "g8 i8\ng8 a1\nmoves\n")
          .out;
  EXPECT_TRUE(contains(out, "i8 is symmetric to g8")) << out;
  EXPECT_TRUE(contains(out, "Opening, by RIF: h8 h9 h10 keep h7 offer:g8,a1 pick:")) << out;
}

TEST(Book, KeepsAnAnalysisAndIsPlayedFrom) {
  const ScratchFolder folder;
  const std::string book = folder / "b";
  const Json analysis = Json::parse(
      run({"analyze", "--book", book, "--rule", "renju", "h8 h9 j10", "--nodes", "5000", "--json"})
          .out);
  const Json shown = Json::parse(run({"book", "show", book, "h8 h9 j10", "--json"}).out);
  EXPECT_EQ(shown["moves"].at(0)["move"], analysis["best"]);
  EXPECT_EQ(shown["win_rate"], analysis["lines"][0]["win_rate"]);
  const std::string played =
      run({"play", "--book", book, "--level", "1", "--as", "black", "h8 h9 j10"}).out;
  EXPECT_TRUE(contains(played, "fivefold plays " + analysis["best"].get<std::string>())) << played;
}

}  // namespace
}  // namespace fivefold
