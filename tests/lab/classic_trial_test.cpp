#include "lab/match/classic_trial.h"

#include <gtest/gtest.h>

#include "base/error.h"

namespace fivefold::lab {
namespace {

TEST(ClassicTrial, SplitsEveryPairWithItsOwnLevel) {
  for (const Rule rule : kRules) {
    const ClassicTrial trial =
        run_classic_trial({{rule, {12, 9}}, 3}, parse_classic_opponent("classic"));
    EXPECT_EQ(trial.games(), 6);
    EXPECT_EQ(trial.wins, trial.losses);
    EXPECT_EQ(trial.illegal_moves, 0);
    EXPECT_FALSE(trial.move_seconds.empty());
  }
}

TEST(ClassicTrial, BeatsLevelOne) {
  const ClassicTrial trial = run_classic_trial({{}, 10}, parse_classic_opponent("1"));
  EXPECT_GT(trial.wins, trial.losses);
}

TEST(ClassicTrial, FindsOpeningsOnTheSmallestBoard) {
  EXPECT_EQ(run_classic_trial({{Rule::kRenju, {5, 5}}, 5}, parse_classic_opponent("plain")).games(),
            10);
}

TEST(ClassicTrial, RefusesAnUnknownOpponent) {
  EXPECT_THROW((void)parse_classic_opponent("11"), InputError);
}

TEST(ClassicTrial, SummarisesTimes) {
  ClassicTrial trial;
  trial.move_seconds = {1, 2, 6};
  EXPECT_EQ(trial.mean_seconds(), 3);
  EXPECT_EQ(trial.seconds_within(0.5), 2);
  EXPECT_EQ(trial.seconds_within(1), 6);
}

}  // namespace
}  // namespace fivefold::lab
