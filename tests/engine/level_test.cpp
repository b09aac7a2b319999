#include <gtest/gtest.h>

#include <utility>

#include "base/error.h"
#include "engine/engine.h"
#include "engine/perception.h"
#include "support/crowded.h"
#include "support/positions.h"

namespace fivefold {
namespace {

Point move_at(Engine& engine, int level, const Position& position, std::uint64_t seed,
              std::string_view excluded = "") {
  Limits limits;
  limits.nodes = 3000;
  limits.excluded = parse_points(excluded);
  engine.set_seed(seed);
  return engine.choose_move(position, {level}, limits).move;
}

// Out of 400 looks.
int times_missed(const Position& position) {
  Random random(1);
  int missed = 0;
  for (int i = 0; i < 400; ++i) missed += perceive(position, 0.3, random).count(Stone::kWall);
  return missed;
}

TEST(Level, IsOneToTen) {
  EXPECT_EQ(parse_level("1"), Level{1});
  EXPECT_TRUE(parse_level("10").is_full_strength());
  for (const char* text : {"0", "11", "", "1.5", "hard"}) {
    EXPECT_THROW(static_cast<void>(parse_level(text)), InputError) << text;
  }
}

TEST(Perception, SplitDiagonalAndDistantThreesAreMissedMore) {
  const int plain = times_missed(played("h8 a1 i8 o1 j8"));
  EXPECT_NEAR(plain, 120, 30);
  EXPECT_GT(times_missed(played("h8 a1 i8 o1 k8")), plain + 20);
  EXPECT_GT(times_missed(played("h8 a1 i9 o1 j10")), plain + 20);
  EXPECT_GT(times_missed(played("h8 a1 i8 o1 j8 a15 o15")), plain + 20);
}

TEST(Perception, NothingIsMissedBesideAFour) {
  EXPECT_EQ(times_missed(set_up("h8 i8 k8 l8", "c3 d3 e3")), 0);
}

TEST(Levels, AllTakeAFiveAndBlockAFour) {
  Engine engine;
  for (int level = Level::kWeakest; level <= Level::kStrongest; ++level) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const Position own_four = played("a1 h8 b2 i8 d4 j8 e5 k8");
      EXPECT_EQ(to_string(move_at(engine, level, own_four, seed)), "c3") << level;
      const Position other_four = played("a1 h8 b2 i9 d4 o1 e5 m3 m13");
      EXPECT_EQ(to_string(move_at(engine, level, other_four, seed)), "c3") << level;
    }
  }
}

TEST(Levels, OnlyLowOnesOverlookAThree) {
  Engine engine;
  const Position position = played("h8 h9 i8 g10 j8");
  const auto blocks = [&](int level) {
    int count = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const std::string move = to_string(move_at(engine, level, position, seed));
      count += move == "g8" || move == "k8" ? 1 : 0;
    }
    return count;
  };
  EXPECT_GT(blocks(1), 10);
  EXPECT_LT(blocks(1), 28);
  EXPECT_EQ(blocks(7), 30);
}

TEST(Levels, KeepToTheRulesAndTheExclusions) {
  Engine engine;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Position position = crowded_position({}, Rule::kRenju, random, 24, 0.7);
    position.set_turn(Color::kBlack);
    const Point first = move_at(engine, 1, position, seed);
    const Point second = move_at(engine, 1, position, seed, to_string(first));
    EXPECT_TRUE(is_legal(position, first)) << "seed " << seed;
    EXPECT_TRUE(is_legal(position, second)) << "seed " << seed;
    EXPECT_NE(first, second) << "seed " << seed;
  }
}

TEST(Levels, ClassicKeepsToTheExclusionsUnlessTheyLeaveNoMove) {
  Engine engine;
  const Position position = played("h8 a1 i8 a15 j8 o1 k8 o15");
  const auto move_without = [&](const std::vector<Point>& excluded) {
    Limits limits;
    limits.excluded = excluded;
    return to_string(engine.choose_move(position, parse_level("classic"), limits).move);
  };
  EXPECT_EQ(move_without(parse_points("g8")), "l8");
  EXPECT_EQ(move_without(parse_points("l8")), "g8");
  EXPECT_EQ(move_without(position.size().points()), move_without({}));
}

TEST(Levels, AnAnalysisTeachesThemNothing) {
  Engine engine;
  const Position position = played("h8 h9 i8 g10 i9 j10");
  const Point before = move_at(engine, 4, position, 5);
  Limits limits;
  limits.nodes = 20'000;
  engine.analyze(position, limits);
  EXPECT_EQ(move_at(engine, 4, position, 5), before);
}

TEST(Levels, AHigherOneWinsMostGames) {
  Engine engine;
  for (const auto& [low, high] : {std::pair{1, 4}, std::pair{3, 7}}) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const Color strong = kColors[seed % 2];
      Position position = played("e5 f6 h5");
      while (!judge(position).result) {
        position.play(move_at(engine, position.turn() == strong ? high : low, position, seed));
      }
      wins += judge(position).result == win_for(strong) ? 1 : 0;
    }
    EXPECT_GE(wins, 6) << high << " against " << low;
  }
}

}  // namespace
}  // namespace fivefold
