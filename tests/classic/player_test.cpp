#include "classic/player.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "classic/defence.h"
#include "game/referee.h"
#include "positions.h"

namespace fivefold::classic {
namespace {

constexpr PlayerOptions kPlain{.refinements = false};

std::string choice(const Position& position, const PlayerOptions& options = {}) {
  const Choice chosen = choose_move(position, options);
  return to_string(chosen.move) + ' ' + std::string(chosen.reason);
}

Position white_to_move(Position position) {
  position.set_turn(Color::kWhite);
  return position;
}

TEST(Player, OpensInTheCentreAndIgnoresALoneStoneOnTheEdge) {
  EXPECT_EQ(choice(Position()), "h8 centre");
  EXPECT_EQ(choice(set_up("", "a7")), "j10 centre");
  EXPECT_EQ(choose_move(set_up("", "e5")).reason, "room");
}

TEST(Player, TakesAFiveBeforeBlockingOne) {
  EXPECT_EQ(choice(set_up("a1 b1 c1 d1", "a9 b9 c9 d9")), "e1 five");
  EXPECT_EQ(choice(set_up("c3 d3 e3", "a9 b9 c9 d9")), "e9 block-five");
}

TEST(Player, PlaysForksInOrderOfSpeed) {
  EXPECT_EQ(choice(set_up("c3 d3 f3", "k9 l9 m9")), "e3 open-or-double-four");
  EXPECT_EQ(choice(set_up("e5 f5 g5 h6 h7", "d5 m15 n15 o15")), "h5 four-three");
  EXPECT_EQ(choose_move(set_up("f5 g5 h6 h7", "m15 n15 o15")).reason, "stop-open-or-double-four");
  EXPECT_EQ(choose_move(set_up("f5 g5 h6 h7", "m15 n15 o14 o13")).reason, "double-three");
  EXPECT_EQ(choose_move(set_up("", "m15 n15 o14 o13")).reason, "stop-double-three");
  EXPECT_EQ(choose_move(set_up("f5 g5 h6 h7", "a15 b15 c15 d14 d13")).reason, "stop-four-three");
}

TEST(Player, SkipsAFourThreeWhoseReplyIsAFour) {
  EXPECT_NE(choose_move(set_up("e5 f5 g5 h6 h7", "d5 i1 i2 i3")).reason, "four-three");
}

TEST(Player, StartsAndStopsDelayedAttacks) {
  // The fours on e5 and e6 share a column with e8 and e9.
  const Position fours = set_up("b5 c5 d5 f6 g6 h6 e8 e9", "a5 i6 e10");
  EXPECT_EQ(choose_move(fours).reason, "delayed-four");
  const Position threes = set_up("h12 i12 j12 k10 k9", "g12 k8");
  EXPECT_EQ(choose_move(threes).reason, "delayed-three");
  EXPECT_EQ(choose_move(white_to_move(threes)).reason, "stop-delayed");
}

TEST(Player, PlaysTheBestGradeOfEitherSideUnlessToldNotTo) {
  const Position position = set_up("h13 l12 i10 j10 k10", "l13 k11 l10");
  EXPECT_EQ(choice(position), "i12 predict-low");
  EXPECT_NE(choose_move(position, {.predict_low = false}).reason, "predict-low");
  EXPECT_EQ(choose_move(white_to_move(position)).reason, "predict-low");
}

TEST(Player, KeepsLowGradesBackOnlyWhenRefined) {
  const Position position = set_up("j10 k10 m12", "");
  EXPECT_EQ(choose_move(position, kPlain).reason, "predict-low");
  EXPECT_NE(choose_move(position).reason, "predict-low");
}

TEST(Player, PlainDefenceTakesTheEndWithMoreEnemyStonesAround) {
  EXPECT_EQ(choice(set_up("", "f5 g5 h5 j6"), kPlain), "i5 stop-open-or-double-four");
  EXPECT_EQ(choice(set_up("", "f5 g5 h5 d6"), kPlain), "e5 stop-open-or-double-four");
}

TEST(Player, StopsTwoThreesWhereTheirWindowsMeet) {
  // The fours would come on e5 and h8, but only h5 lies in the windows of both.
  const Position position = set_up("", "d5 f5 g5 h6 h7 h9");
  EXPECT_EQ(choice(position), "h5 stop-open-or-double-four");
}

TEST(Player, CapsInCaroWhenOnlyThatStopsBothFives) {
  // g5 completes the row, and h5 the column; h5 also caps the row.
  const Position position = set_up("b5 h10", "c5 d5 e5 f5 h6 h7 h8 h9", Rule::kCaro);
  EXPECT_EQ(choice(position), "h5 block-five");
}

TEST(Player, MakesAFourThatBlackMayNotBlock) {
  const Position position = set_up("f5 g5 h6 h7 m10", "j7 k8 l9", Rule::kRenju);
  EXPECT_EQ(choice(white_to_move(position)), "i6 force-foul");
}

TEST(Player, LeavesAFiveRatherThanBlockOnAForbiddenPoint) {
  const Position position = set_up("f5 g5 h6 h7 m10", "i6 j7 k8 l9", Rule::kRenju);
  EXPECT_TRUE(is_legal(position, choose_move(position).move));
}

TEST(Player, PlaysAForbiddenPointOnlyIfItIsTheLastAndRefusesAFullBoard) {
  Position position = set_up("a1 b1 c1 e1 f1", "", Rule::kRenju, {6, 5});
  for (const Point point : position.points_with(Stone::kEmpty)) {
    if (point != parse_point("d1")) position.set(point, Stone::kWall);
  }
  EXPECT_EQ(choice(position), "d1 no-legal-point");
  position.play(parse_point("d1"));
  EXPECT_THROW((void)choose_move(position), InputError);
}

TEST(PredictHigh, ScoresAQuietPointInFullWindowsOfTwoLines) {
  const Position position = set_up("l13 h12 j12 i10 i9", "i13 i11");
  const Prospects black(position, Color::kBlack);
  // One stone and one crossing three in its column, and the same in its falling diagonal.
  EXPECT_EQ(black.predict_high(parse_point("j9")), 202);
  EXPECT_EQ(black.predict_high(parse_point("j13")), 0) << "only its column scores";
  EXPECT_EQ(black.predict_high(parse_point("j11")), 0) << "it makes a threat";
}

int fives_of(const Position& position, Color color) {
  int fives = 0;
  for (const Point point : position.points_with(Stone::kEmpty)) {
    if (!winning_run_through(position, point, color).empty()) ++fives;
  }
  return fives;
}

int fives_left(Position position, Point move) {
  position.play(move);
  return fives_of(position, position.turn());
}

// Checks the move against every legal one, by the referee.
void expect_sound(const Position& position, const PlayerOptions& options) {
  std::vector<Point> legal = position.points_with(Stone::kEmpty);
  std::erase_if(legal, [&](Point point) { return !is_legal(position, point); });
  if (legal.empty()) return;
  const Point move = choose_move(position, options).move;
  ASSERT_TRUE(is_legal(position, move)) << to_string(move);
  if (fives_of(position, position.turn()) > 0) {
    EXPECT_FALSE(winning_run_through(position, move, position.turn()).empty());
  } else if (fives_of(position, opponent(position.turn())) > 0) {
    const int left = fives_left(position, move);
    for (const Point other : legal)
      ASSERT_LE(left, fives_left(position, other)) << to_string(other);
  }
}

TEST(PlayerProperty, IsLegalTakesFivesAndLeavesTheFewest) {
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    expect_sound(random_position(seed), {.refinements = seed % 4 != 0});
  }
}

TEST(PlayerProperty, FinishesGamesUnderEveryRuleWithoutAFoul) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Random random(seed);
    Position position({random.between(5, 15), random.between(5, 15)}, kRules[seed % kRules.size()]);
    position.play(position.size().point(random.below(position.size().area())));
    while (!judge(position).result) position.play(choose_move(position).move);
    EXPECT_FALSE(judge(position).foul) << "seed " << seed;
  }
}

TEST(DangerProperty, MatchesAFreshMapAfterTheMove) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Position position = random_position(seed);
    const Color enemy = opponent(position.turn());
    // A white stone can also make and unmake fouls, which Danger does not foresee.
    if (has_fouls(position.rule(), enemy) || position.size().area() > 100) continue;
    const Prospects prospects(position, enemy);
    const Danger danger(position, prospects);
    for (const Point move : position.points_with(Stone::kEmpty)) {
      Position next = position;
      next.play(move);
      ThreatCounts expected;
      for (const PointThreats& point : map_threats(next, enemy).points) ++expected[point.threat()];
      const ThreatCounts left = danger.after(move);
      for (const Threat threat :
           {Threat::kDoubleThree, Threat::kFourThree, Threat::kOpenOrDoubleFour, Threat::kWin}) {
        ASSERT_EQ(left[threat], expected[threat]) << "seed " << seed << ", " << to_string(move);
      }
    }
  }
}

}  // namespace
}  // namespace fivefold::classic
