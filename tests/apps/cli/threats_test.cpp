#include <gtest/gtest.h>

#include "cli/commands.h"
#include "run_cli.h"

namespace fivefold {
namespace {

RunResult threats(const std::vector<std::string>& more) {
  std::vector<std::string> words{"threats", "--black", "l13 h12 j12 i10 i9", "--white", "i13 i11",
                                 "--turn",  "black"};
  words.insert(words.end(), more.begin(), more.end());
  return run(words);
}

TEST(ThreatsCommand, DrawsBothSidesWithALegend) {
  const RunResult outcome = threats({});
  EXPECT_EQ(outcome.status, 0);
  for (const char* part : {"3   X 106   X 3+3", "White's threats", "predict-low grades",
                           "would play k12 (double-three)"}) {
    EXPECT_TRUE(contains(outcome.out, part)) << part << '\n' << outcome.out;
  }
}

TEST(ThreatsCommand, MarksForbiddenPoints) {
  EXPECT_TRUE(contains(threats({"--rule", "renju"}).out, "X   !"));
}

TEST(ThreatsCommand, ExplainsAPointOnTheBoardAndInWords) {
  const RunResult outcome = threats({"--explain", "j11"});
  EXPECT_TRUE(contains(outcome.out, "X + X +")) << outcome.out;
  EXPECT_TRUE(contains(outcome.out, "The sum is 111, which earns grade 108.")) << outcome.out;
}

TEST(ThreatsCommand, RefusesToExplainAnOccupiedPoint) {
  const RunResult outcome = threats({"--explain", "h12", "--stages"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(contains(outcome.err, "h12 is already occupied"));
}

TEST(ThreatsCommand, PrintsEveryStage) {
  const RunResult outcome = threats({"--stages"});
  for (const char* part : {"Black, stage 1: six-windows", "110   X 101   X",
                           "best sums: 101 for 106, 111 for 108", "White, stage 5: grades: none"}) {
    EXPECT_TRUE(contains(outcome.out, part)) << part;
  }
}

TEST(ThreatsCommand, PrintsJson) {
  EXPECT_TRUE(contains(threats({"--json"}).out, R"("i12":{"predict_low":106,)"));
}

TEST(ClassicLevel, PlaysTheMoveThatThreatsNames) {
  const RunResult outcome = run({"play", "--black", "l13 h12 j12 i10 i9", "--white", "i13 i11",
                                 "--turn", "black", "--as", "white", "--level", "classic"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_TRUE(contains(outcome.out, "at level classic")) << outcome.out;
  EXPECT_TRUE(contains(outcome.out, "k12")) << outcome.out;
}

}  // namespace
}  // namespace fivefold
