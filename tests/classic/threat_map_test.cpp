#include "classic/threat_map.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "game/referee.h"
#include "positions.h"
#include "reference.h"

namespace fivefold::classic {
namespace {

PointThreats black_at(const Position& position, std::string_view point) {
  return map_threats(position, Color::kBlack).points[parse_point(point)];
}

// Row by row from a1.
std::string black_grades(const Position& position) {
  const ThreatMap map = map_threats(position, Color::kBlack);
  std::string text;
  for (const Point point : position.size().points()) {
    const int grade = map.points[point].grade;
    if (grade != 0) text += to_string(point) + '=' + std::to_string(grade) + ' ';
  }
  return text;
}

TEST(Windows, AllThatFitAnEmptyBoardCount) {
  EXPECT_EQ(find_windows(Position({5, 5}), Color::kBlack).size(), 12U);
  // Along 38 rows and columns, 15 five-windows and 14 six-windows each; then the diagonals'.
  EXPECT_EQ(find_windows(Position({19, 19}), Color::kBlack).size(),
            38U * (15 + 14) + 2 * (15 * 15 + 14 * 14));
}

TEST(AttackValues, NameWhatAStoneWouldMake) {
  EXPECT_EQ(black_at(set_up("e5", ""), "f5").flag, 0);
  EXPECT_EQ(black_at(set_up("e5 f5", ""), "h5").attacks, (PerDirection{100, 0, 0, 0}));
  EXPECT_EQ(black_at(set_up("e5 f5", "d5"), "g5").flag, 0);
  EXPECT_EQ(black_at(set_up("e5 e6 e7", "e4"), "e9").attacks, (PerDirection{0, 1000, 0, 0}));
  EXPECT_EQ(black_at(set_up("e5 f6 g7", ""), "h8").attacks, (PerDirection{0, 0, 2000, 0}));
  EXPECT_EQ(black_at(set_up("e9 f8 h6 i5", ""), "g7").attacks, (PerDirection{0, 0, 0, 10000}));
}

TEST(AttackValues, TwoFoursInLineNeedDifferentFives) {
  EXPECT_EQ(black_at(set_up("b5 d5 f5 h5", ""), "e5").attacks[0], kOpenFour);
  // Both windows through e5 are completed by f5.
  EXPECT_EQ(black_at(set_up("c5 d5 g5 h5", "b5 i5"), "e5").attacks[0], kFour);
}

TEST(Flags, AddUpToForks) {
  EXPECT_EQ(black_at(set_up("f5 g5 h6 h7", ""), "h5").threat(), Threat::kDoubleThree);
  EXPECT_EQ(black_at(set_up("e5 f5 g5 h6 h7", "d5"), "h5").threat(), Threat::kFourThree);
  EXPECT_EQ(black_at(set_up("e5 f5 g5 h6 h7 h8", "d5 h9"), "h5").threat(),
            Threat::kOpenOrDoubleFour);
}

TEST(Grades, OnlyTheLargestSumKeepsARangeGrade) {
  const Position position = set_up("l13 h12 j12 i10 i9", "i13 i11");
  EXPECT_EQ(black_grades(position), "j11=108 i12=106 ");
  EXPECT_EQ(black_at(position, "j11").weights, (PerDirection{0, 10, 100, 1}));
  EXPECT_EQ(black_at(position, "g12").sum, 110);
  EXPECT_EQ(black_at(position, "g12").candidate, 108);
}

TEST(Grades, FoursAreAClassOfTheirOwn) {
  EXPECT_EQ(black_grades(set_up("h13 l12 i10 j10 k10", "l13 k11 l10")), "g10=111 h10=112 i12=107 ");
}

TEST(Grades, AnOverfullWindowDelaysItsCrossPoints) {
  const Position position = set_up("h12 i12 j12 k10 k9", "g12 k8");
  EXPECT_EQ(black_grades(position), "l9=105 i11=107 k12=116 l12=114 h13=102 ");
  EXPECT_EQ(black_at(position, "j11").flag, 197);
  EXPECT_TRUE(black_at(position, "j10").is_delayed());
}

TEST(OtherRules, AnOverlineIsAFiveOnlyWhereItWins) {
  for (const Rule rule : kRules) {
    const bool wins = rule == Rule::kFreestyle || rule == Rule::kCaro;
    EXPECT_EQ(black_at(set_up("c5 d5 e5 g5 h5", "", rule), "f5").flag, wins ? kFive : 0)
        << to_string(rule);
  }
}

TEST(OtherRules, CaroDropsAWindowWithTwoCapsButTheEdgeIsNone) {
  EXPECT_EQ(black_at(set_up("c5 d5 e5 f5", "b5 h5", Rule::kCaro), "g5").flag, 0);
  EXPECT_EQ(black_at(set_up("a5 b5 c5 d5", "f5", Rule::kCaro), "e5").flag, kFive);
}

TEST(OtherRules, AForbiddenPointHasNoAttackButWindowsOverItRemain) {
  const Position position = set_up("f5 g5 h6 h7", "", Rule::kRenju);
  EXPECT_TRUE(black_at(position, "h5").forbidden);
  EXPECT_EQ(black_at(position, "h5").flag, 0);
  EXPECT_EQ(black_at(position, "i5").attacks[0], kOpenThree);
}

TEST(ThreatMapProperty, MatchesTheReference) {
  std::set<int> grades;
  int fouls = 0;
  for (std::uint64_t seed = 0; seed < 750; ++seed) {
    const Position position = random_position(seed);
    for (const Color color : kColors) {
      const ThreatMap map = map_threats(position, color);
      const PointMap<PointThreats> expected = reference_map(position, color);
      for (const Point point : position.size().points()) {
        ASSERT_TRUE(map.points[point] == expected[point])
            << "seed " << seed << ", " << to_string(color) << ' ' << to_string(point);
        grades.insert(expected[point].grade);
        fouls += expected[point].forbidden ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(grades.size(), 19U) << "the positions should reach every grade, and 0";
  EXPECT_GT(fouls, 100);
}

TEST(ThreatMapProperty, FivesAreTheRefereesWinningMoves) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Position position = random_position(seed);
    const ThreatMap map = map_threats(position, position.turn());
    for (const Point point : position.points_with(Stone::kEmpty)) {
      ASSERT_EQ(map.points[point].threat() == Threat::kWin,
                !winning_run_through(position, point, map.own).empty())
          << "seed " << seed << ", " << to_string(point);
    }
  }
}

// A point's values, with the directions renamed as the symmetry moves them.
PointThreats turned(const PointThreats& threats, Size size, int symmetry) {
  PointThreats image = threats;
  for (std::size_t from = 0; from < kDirections.size(); ++from) {
    const Point centre = size.centre();
    const Point step = transformed(centre + kDirections[from], size, symmetry) -
                       transformed(centre, size, symmetry);
    for (std::size_t to = 0; to < kDirections.size(); ++to) {
      if (kDirections[to] != step && kDirections[to] != -1 * step) continue;
      image.attacks[to] = threats.attacks[from];
      image.weights[to] = threats.weights[from];
    }
  }
  return image;
}

TEST(ThreatMapProperty, FollowsTheEightSymmetries) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Position position = random_position(seed);
    const Size size = position.size();
    for (const Color color : kColors) {
      const ThreatMap map = map_threats(position, color);
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        const ThreatMap image = map_threats(transformed(position, symmetry), color);
        for (const Point point : size.points()) {
          ASSERT_TRUE(image.points[transformed(point, size, symmetry)] ==
                      turned(map.points[point], size, symmetry))
              << "seed " << seed << ", symmetry " << symmetry << ", " << to_string(point);
        }
      }
    }
  }
}

TEST(ThreatMapProperty, SwapsWithTheColoursOutsideRenju) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Position position = random_position(seed);
    if (position.rule() == Rule::kRenju) continue;
    Position swapped = position;
    for (const Color color : kColors) {
      for (const Point point : position.points_with(stone_of(color))) {
        swapped.set(point, stone_of(opponent(color)));
      }
    }
    for (const Color color : kColors) {
      const ThreatMap map = map_threats(position, color);
      const ThreatMap other = map_threats(swapped, opponent(color));
      ASSERT_TRUE(std::equal(map.points.begin(), map.points.end(), other.points.begin()))
          << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace fivefold::classic
