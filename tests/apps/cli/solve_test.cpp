#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "cli/commands.h"
#include "run_cli.h"

namespace fivefold {
namespace {

using Words = std::vector<std::string>;

auto on_double_three(const std::string& command, Words words, const std::string& turn = "black") {
  words.insert(words.begin(),
               {command, "--black", "g8 h8 i9 i10", "--turn", turn, "--net", "prior"});
  return run(words);
}

TEST(SolveCommand, WritesAProofThatVerifyChecks) {
  const std::string file = testing::TempDir() + "fivefold-solve-test.json";
  const auto answer =
      nlohmann::json::parse(on_double_three("solve", {"--proof", file, "--json"}).out);
  EXPECT_EQ(answer["result"], "win");
  const auto valid = run({"verify", file});
  EXPECT_EQ(valid.status, 0);
  EXPECT_TRUE(contains(valid.out, "Valid: Black wins"));

  auto proof = nlohmann::json::parse(read_file(file));
  proof["position"]["white"].push_back(answer["line"][0]);
  write_file(file, proof.dump());
  const auto refused = run({"verify", file});
  EXPECT_EQ(refused.status, 1);
  const auto json = nlohmann::json::parse(run({"verify", file, "--json"}).out);
  EXPECT_EQ(json["valid"], false);
  EXPECT_EQ(json["position"], proof["position"]);
  EXPECT_TRUE(contains(refused.out, "Refused at the start: black cannot play"));

  write_file(file, "{");
  const auto broken = run({"verify", file});
  EXPECT_EQ(broken.status, 2);
  EXPECT_TRUE(contains(broken.err, file + ": not a proof"));
  std::filesystem::remove(file);
}

TEST(SolveCommand, AnswersInWords) {
  EXPECT_TRUE(contains(on_double_three("solve", {"--mode", "vcf"}).out,
                       "Black has no win by continuous fours."));
  EXPECT_TRUE(contains(on_double_three("solve", {"--first", "i8"}).out, "Black wins: i8 "));
  EXPECT_TRUE(contains(on_double_three("solve", {"--nodes", "1000"}, "white").out, "Unknown"));
  EXPECT_TRUE(contains(on_double_three("solve", {"--mode", "vcf", "--defences"}, "white").out,
                       "Black threatens no win by continuous fours."));
}

TEST(SolveCommand, ListsTheDefencesToTheNearestThreat) {
  const auto defences_to = [](const std::string& black) {
    return nlohmann::json::parse(
        run({"solve", "--size", "7x5", "--black", black, "--defences", "--json"}).out);
  };
  const auto to_fours = defences_to("c3 d3 e3");
  EXPECT_EQ(to_fours["mode"], "vcf");
  EXPECT_EQ(to_fours["defences"].dump(), R"(["b3","f3"])");
  const auto to_nothing = defences_to("a1");
  EXPECT_EQ(to_nothing["mode"], "vct");
  EXPECT_EQ(to_nothing["threat"]["result"], "none");
}

TEST(SolveCommand, RefusesBadOptionsBeforeItSearches) {
  for (const Words& words : {Words{"--mode", "vcx"}, Words{"--memory", "1"}, Words{"--first", "h8"},
                             Words{"--first", "i8", "--defences"}, Words{"--size", "23"},
                             Words{"--proof", "no-such-folder/win.json"}}) {
    const auto result = on_double_three("solve", words);
    EXPECT_EQ(result.status, 2) << words[0];
    EXPECT_EQ(result.out, "");
  }
}

TEST(AnalyzeCommand, SaysWhetherAWinIsProved) {
  const auto won =
      nlohmann::json::parse(on_double_three("analyze", {"--depth", "4", "--json"}).out);
  EXPECT_EQ(won["lines"][0]["proved"], true);
  const auto open = nlohmann::json::parse(run({"analyze", "--depth", "1", "--json"}).out);
  EXPECT_EQ(open["lines"][0]["proved"], false);
  EXPECT_TRUE(contains(on_double_three("analyze", {"--depth", "4"}).out,
                       "(result proved, length estimated)"));
}

}  // namespace
}  // namespace fivefold
