#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "base/files.h"
#include "cli/commands.h"
#include "run_cli.h"

namespace fivefold {
namespace {

const std::string kRecords = FIVEFOLD_FIXTURES "/records/";

class RecordCommands : public testing::Test {
 protected:
  RecordCommands() { std::filesystem::create_directories(folder_); }
  ~RecordCommands() override { std::filesystem::remove_all(folder_); }

  const std::string folder_ =
      testing::TempDir() + "fivefold-" + std::to_string(std::random_device()()) + '/';
};

TEST_F(RecordCommands, ShowPrintsOneGameOrAList) {
  EXPECT_TRUE(contains(run({"show", kRecords + "game.sgf"}).out, "1. h8  Центр [1]"));
  EXPECT_TRUE(contains(run({"show", kRecords + "game.rif"}).out, "2 games."));
  EXPECT_TRUE(contains(run({"show", "--json", "--move", "2"}, "h8 i9 g7").out,
                       R"("rule":"freestyle","moves":["h8","i9"],"result":null,"tree_moves":2)"));
  EXPECT_FALSE(contains(run({"show"}, "(;PB[\x1b[31m]C[\x1b[2J])").out, "\x1b"));
}

TEST_F(RecordCommands, APositionComesFromAFileOrStandardInput) {
  const std::string won = R"("result":"black")";
  EXPECT_TRUE(contains(run({"judge", kRecords + "game.lib", "--json"}).out, won));
  EXPECT_TRUE(
      contains(run({"judge", kRecords + "game.lib", "--move", "8", "i8", "--json"}).out, won));
  EXPECT_TRUE(contains(run({"judge", "-", "--game", "2"}, "h8 i9\nh8").out, "White to move"));
  const auto late = run({"judge", "-", "--json"}, "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2");
  EXPECT_TRUE(contains(late.out, won));
  EXPECT_TRUE(contains(late.err, "the game ends at move 9"));
}

TEST_F(RecordCommands, BadRequestsNameTheirCause) {
  const std::string game = kRecords + "game.psq";
  write_file(folder_ + "a.sgf", "(;B[hh])");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"judge", "missing.sgf"}, "missing.sgf: cannot be read"},
      {{"judge", game, "--game", "2"}, "there is no game 2: it holds 1"},
      {{"judge", game, "--move", "10"}, "there is no move 10: the game has 9"},
      {{"judge", game, "--black", "a1"}, "--black cannot be given with a record file"},
      {{"convert", game, folder_ + "a.doc"}, "'doc' is not a format that can be written"},
      {{"convert", folder_ + "a.sgf", folder_ + "./a.sgf"}, "is the input too"},
      {{"review", folder_ + "a.sgf", "--out", folder_ + "a.sgf"}, "is the input too"},
      {{"review", game, "--out", folder_ + "no/a.html"}, "there is no folder"}};
  for (const auto& [words, cause] : cases) {
    const auto outcome = run(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
  }
}

TEST_F(RecordCommands, ConvertSaysWhatIsLost) {
  const auto outcome = run({"convert", kRecords + "game.lib", folder_ + "game.TXT"});
  EXPECT_EQ(read_file(folder_ + "game.TXT"), "h8 i9 g8 i10 f8 i11 e8 i12 d8\n");
  EXPECT_TRUE(contains(outcome.err, "cannot hold: the rule; variations; comments"));
}

TEST_F(RecordCommands, ReviewTakesAFolderAndSkipsWhatIsNoGame) {
  write_file(folder_ + "a.txt", "a1 h8 b1 j9 c1 f12 d1 m3 e1\nh8 i9");
  write_file(folder_ + "notes.txt", "nothing here");
  const auto outcome = run({"review", folder_, "--nodes", "500", "--net", "prior", "--json",
                            "--out", folder_ + "r.html"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(outcome.out.starts_with(R"({"format":"fivefold-review","version":1,"games":[)"));
  EXPECT_TRUE(contains(outcome.out, R"("verdict":"blunder","doubtful":false,"better":"e1")"));
  EXPECT_TRUE(contains(outcome.err, "notes.txt: holds no game"));
  EXPECT_TRUE(contains(read_file(folder_ + "r.html"), "a.txt, game 2"));
}

TEST_F(RecordCommands, ReviewListsAPreparedOpeningApart) {
  const auto outcome =
      run({"review", "--nodes", "500", "--net", "prior", "--opening", "3"}, "a1 o1 a15 h8 i9");
  EXPECT_TRUE(contains(outcome.out, "Prepared opening, not judged: a1 o1 a15\n   4. White h8"));
}

TEST_F(RecordCommands, PuzzlesPrintTheirSolutionsLast) {
  const auto outcome = run({"puzzles", "--nodes", "500"}, "a2 h8 b2 k8 c2 h12 d4 m12 d5 o3");
  EXPECT_TRUE(contains(outcome.out, "Black to play and win by fours. Difficulty 1"));
  EXPECT_TRUE(contains(outcome.out, ": d2 e2 "));
}

}  // namespace
}  // namespace fivefold
