#include "game/referee.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/crowded.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

int count_lines(Size size, Point step) {
  const std::vector<Line> lines = lines_of(size);
  return static_cast<int>(std::count_if(lines.begin(), lines.end(),
                                        [&](const Line& line) { return line.step == step; }));
}

void fill(Position& position, const Line& line, int first, int count) {
  for (int i = first; i < first + count; ++i)
    position.set(line.start + i * line.step, Stone::kBlack);
}

std::string winner(std::string_view black, std::string_view white, Rule rule) {
  const std::optional<Result> result = judge(set_up(black, white, rule)).result;
  return result ? to_string(*result) : "nobody";
}

std::string foul_at_h8(std::string_view black, std::string_view white = "") {
  const auto foul = find_foul(set_up(black, white, Rule::kRenju), parse_point("h8"));
  return foul ? to_string(foul->foul) : "legal";
}

TEST(Lines, ASquareBoardHasTwiceItsSideLessNineDiagonalsEachWay) {
  for (int side = kMinSide; side <= kMaxSide; ++side) {
    EXPECT_EQ(count_lines({side, side}, {1, 0}), side);
    EXPECT_EQ(count_lines({side, side}, {0, 1}), side);
    EXPECT_EQ(count_lines({side, side}, {1, 1}), 2 * side - 9);
    EXPECT_EQ(count_lines({side, side}, {1, -1}), 2 * side - 9);
  }
  EXPECT_EQ(count_lines({20, 10}, {1, -1}), 21);
}

TEST(Referee, SeesAFiveAtBothEndsOfEveryLine) {
  for (const Size size : {Size{5, 5}, Size{15, 15}, Size{32, 32}, Size{20, 7}}) {
    for (const Line& line : lines_of(size)) {
      for (const int first : {0, line.length - 5}) {
        Position position(size);
        fill(position, line, first, 5);
        const Verdict verdict = judge(position);
        ASSERT_EQ(verdict.result, Result::kBlackWins) << set_up_options(position);
        EXPECT_EQ(verdict.line.front(), line.start + first * line.step);
        EXPECT_EQ(verdict.line.size(), 5U);
      }
    }
  }
}

TEST(Referee, CarriesNoCountFromOneLineIntoTheNext) {
  const std::vector<Line> lines = lines_of({});
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].step != lines[i + 1].step) continue;
    Position position;
    fill(position, lines[i], lines[i].length - 3, 3);
    fill(position, lines[i + 1], 0, 2);
    EXPECT_FALSE(judge(position).result) << set_up_options(position);
  }
}

TEST(Referee, JudgesOverlinesByRuleAndColour) {
  const std::string_view six = "c8 d8 e8 f8 g8 h8";
  for (const Rule rule : {Rule::kFreestyle, Rule::kCaro}) {
    EXPECT_EQ(winner(six, "b8 i8", rule), "black");
  }
  for (const Rule rule : {Rule::kStandard, Rule::kCaroExact}) {
    EXPECT_EQ(winner(six, "", rule), "nobody");
    EXPECT_EQ(winner("", six, rule), "nobody");
  }
  EXPECT_EQ(winner(six, "", Rule::kRenju), "nobody");
  EXPECT_EQ(winner("", six, Rule::kRenju), "white");
}

TEST(Referee, OnlyAdjacentEnemyStonesCapACaroFive) {
  for (const Rule rule : {Rule::kCaro, Rule::kCaroExact}) {
    EXPECT_EQ(winner("d8 e8 f8 g8 h8", "c8 i8", rule), "nobody");
    EXPECT_EQ(winner("d8 e8 f8 g8 h8", "c8 j8", rule), "black");
    EXPECT_EQ(winner("a8 b8 c8 d8 e8", "f8", rule), "black");
  }
  EXPECT_EQ(winner("d8 e8 f8 g8 h8", "c8 i8", Rule::kStandard), "black");
}

TEST(Referee, AFullBoardIsADraw) { EXPECT_EQ(judge(full_board()).result, Result::kDraw); }

TEST(Referee, RefusesAFiveOnBothSides) {
  EXPECT_EQ(error_of([] { return judge(set_up("a1 b1 c1 d1 e1", "a2 b2 c2 d2 e2")); }),
            "both sides have a five: black a1 b1 c1 d1 e1 and white a2 b2 c2 d2 e2");
}

TEST(Referee, ARefusedMoveChangesNothing) {
  Position position = played("a1 a2 b1 b2 c1 c2 d1 d2");
  const auto refusal = [&](std::string_view move) {
    const Position before = position;
    std::string message = error_of([&] { play_in_game(position, parse_point(move)); });
    EXPECT_EQ(position, before);
    return message;
  };
  EXPECT_EQ(refusal("a1"), "a1 is already occupied");
  EXPECT_EQ(refusal("p1"), "p1 is off the 15x15 board");
  play_in_game(position, parse_point("e1"));
  EXPECT_EQ(refusal("e2"), "e2 comes after the end of the game: black has won");
}

TEST(Fouls, APlayedFoulLoses) {
  const Verdict verdict = judge(played("g8 a1 i8 a15 h7 o1 h9 o15 h8", Rule::kRenju));
  EXPECT_EQ(verdict.result, Result::kWhiteWins);
  ASSERT_TRUE(verdict.foul);
  ASSERT_EQ(verdict.foul->shapes.size(), 2U);
  EXPECT_EQ(to_string(verdict.foul->shapes[0]), "g8 h8 i8");
  EXPECT_EQ(to_string(verdict.foul->shapes[1]), "h7 h8 h9");
}

TEST(Fouls, BindOnlyBlackAndOnlyInRenju) {
  EXPECT_TRUE(forbidden_points(set_up("g8 i8 h7 h9", "", Rule::kStandard)).empty());
  EXPECT_TRUE(is_legal(set_up("g8 i8 h7 h9", "", Rule::kRenju, Color::kWhite), {7, 7}));
  EXPECT_FALSE(is_legal(set_up("g8 i8 h7 h9", "", Rule::kRenju), {7, 7}));
}

TEST(Fouls, AFiveOutranksAnOverline) {
  EXPECT_EQ(foul_at_h8("e8 f8 g8 i8 j8"), "overline");
  EXPECT_EQ(foul_at_h8("e8 f8 g8 i8 j8 h4 h5 h6 h7"), "legal");
}

TEST(Fouls, CountsFoursAsSetsOfStones) {
  EXPECT_EQ(foul_at_h8("e8 f8 g8"), "legal");
  EXPECT_EQ(foul_at_h8("e8 f8 g8 h6 h7"), "legal");
  EXPECT_EQ(foul_at_h8("e8 f8 g8 h5 h6 h7", "d8 h4"), "double-four");
  EXPECT_EQ(foul_at_h8("e8 g8 i8 k8"), "double-four");
  EXPECT_EQ(foul_at_h8("e8 f8 i8 k8 l8"), "double-four");
  EXPECT_EQ(foul_at_h8("d8 e8 f8 j8 k8 l8"), "double-four");
}

TEST(Fouls, AThreeMustBeAbleToBecomeAStraightFour) {
  EXPECT_EQ(foul_at_h8("g8 j8 h7 h9"), "double-three");
  EXPECT_EQ(foul_at_h8("g8 i8 h7 h9", "f8"), "legal");
  EXPECT_EQ(foul_at_h8("g8 i8 h7 h9", "e8 k8"), "legal");
  // Either straight four would end in an overline.
  EXPECT_EQ(foul_at_h8("d8 g8 i8 l8 h7 h9"), "legal");
  // The only point that would make the straight four, i8, is itself an overline.
  EXPECT_EQ(foul_at_h8("g8 j8 h7 h9 i3 i4 i5 i6 i7", "i2 g6 f10"), "legal");
}

TEST(Referee, AgreesWithItselfUnderEverySymmetry) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Rule rule = seed % 2 == 0 ? Rule::kRenju : kRules[random.below(kRules.size())];
    const Position position = crowded_position({13, 9}, rule, random, 50, 0.7);
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      const Position image = transformed(position, symmetry);
      for (const Point point : position.points_with(Stone::kEmpty)) {
        const Point twin = transformed(point, position.size(), symmetry);
        ASSERT_EQ(is_legal(position, point), is_legal(image, twin)) << "seed " << seed;
        ASSERT_EQ(winning_run_through(position, point, Color::kBlack).empty(),
                  winning_run_through(image, twin, Color::kBlack).empty())
            << "seed " << seed;
      }
    }
  }
}

TEST(Referee, TheScanAgreesWithTheRunThroughTheLastStone) {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Rule rule = kRules[seed % kRules.size()];
    const Position position = crowded_position({9, 9}, rule, random, 80, 0.65);
    if (judge(position).result) continue;
    for (const Point point : position.points_with(Stone::kEmpty)) {
      Position after = position;
      after.set(point, Stone::kBlack);
      const bool won = !winning_run_through(position, point, Color::kBlack).empty();
      ASSERT_EQ(won, !find_winning_run(after, Color::kBlack).empty()) << "seed " << seed;
      wins += won ? 1 : 0;
    }
  }
  EXPECT_GT(wins, 100);
}

}  // namespace
}  // namespace fivefold
