#include <gtest/gtest.h>

#include <map>

#include "game/notation.h"
#include "lab/selfplay/calibration.h"
#include "lab/train/trainer.h"

namespace fivefold::lab {
namespace {

TEST(Samples, RunnersUpShareThePolicyAndLeadToSamplesOfTheirOwn) {
  const std::vector<Point> p = parse_points("h8 i9 g7 f6");
  const TrainingGame game{0, {}, {p[0]}, {{p[1], p[1], 100, {{p[2], p[3], 70}}}}, Result::kDraw};
  const std::vector<Sample> samples = samples_of(game, {0, 30, true});
  ASSERT_EQ(samples.size(), 2);
  std::map<Point, double> shares;
  samples[0].for_each_target([&](Cell move, float share) { shares[move.point()] = share; });
  EXPECT_NEAR(shares[p[1]], logistic(1), 1e-6);
  EXPECT_NEAR(shares[p[2]], logistic(-1), 1e-6);
  EXPECT_EQ(to_string(samples[1].position().moves()), "h8 g7");
  EXPECT_NEAR(samples[1].value, logistic(-0.35), 1e-6);
  EXPECT_TRUE(samples[1].best == Cell::at(p[3]));

  const std::vector<Sample> plain = samples_of(game, {0, 0, false});
  ASSERT_EQ(plain.size(), 1);
  EXPECT_EQ(plain[0].rivals[0].share, 0);
}

TEST(Samples, AFourThatWasNotPlayedLeadsToThePositionAfterItsBlock) {
  const std::vector<Point> p = parse_points("o15 d1 e1");
  const TrainingGame game{0,
                          {},
                          parse_points("a1 h8 b1 k3 c1 c12"),
                          {{p[0], p[0], 0, {{p[1], p[2], -100}}}},
                          Result::kDraw};
  const std::vector<Sample> samples = samples_of(game, {});
  ASSERT_EQ(samples.size(), 2);
  EXPECT_EQ(to_string(samples[1].position().moves()), "a1 h8 b1 k3 c1 c12 d1 e1");
  EXPECT_NEAR(samples[1].value, logistic(-0.5), 1e-6);
  EXPECT_TRUE(samples[1].best == Cell::none());
}

TEST(Samples, AGameCutShortEndsInItsLastScoreAndIsNoDraw) {
  const std::vector<Point> p = parse_points("h8 i9 g7");
  const TrainingGame game{0, {}, {p[0]}, {{p[1], p[1], 0}, {p[2], p[2], 200}}, Result::kDraw, true};
  const std::vector<Sample> last_first = samples_of(game, {0.5});
  ASSERT_EQ(last_first.size(), 2);
  EXPECT_NEAR(last_first[0].value, logistic(1), 1e-6);
  EXPECT_NEAR(last_first[1].value, 0.25 + 0.5 * logistic(-1), 1e-6);

  Calibration calibration;
  calibration.add(game);
  EXPECT_TRUE(calibration.bands().empty());
}

TEST(Samples, ValuesBlendScoresWithWhatFollowsUntilAnExploringMove) {
  const std::vector<Point> p = parse_points("h8 i9 g7 a1 f6");
  const TrainingGame game{
      0, {}, {p[0]}, {{p[1], p[1], 0}, {p[3], p[2], 200}, {p[4], p[4], 0}}, Result::kWhiteWins};
  const std::vector<Sample> last_first = samples_of(game, {0.5});
  ASSERT_EQ(last_first.size(), 3);
  EXPECT_NEAR(last_first[0].value, 0.75, 1e-6);
  EXPECT_NEAR(last_first[1].value, logistic(1), 1e-6);
  EXPECT_NEAR(last_first[2].value, 0.25 + 0.5 * logistic(-1), 1e-6);
  EXPECT_TRUE(last_first[1].best == Cell::at(p[2]));
}

}  // namespace
}  // namespace fivefold::lab
