#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "engine/engine.h"
#include "game/canonical.h"
#include "support/positions.h"

namespace fivefold {
namespace {

Limits within_nodes(std::uint64_t count, int lines = 1) {
  Limits limits;
  limits.nodes = count;
  limits.lines = lines;
  return limits;
}

Game opened(std::string_view rule, std::string_view actions) {
  const OpeningRule opening = parse_opening_rule(rule);
  Game game(Position({}, usual_rule(opening)), opening);
  for (const Action& action : parse_actions(actions)) game.act(action);
  return game;
}

TEST(Advice, TakesTheBetterColourAndPicksTheWorstOffer) {
  Engine engine;
  const auto best = [&](std::string_view rule, std::string_view actions) {
    return to_string(engine.advise(opened(rule, actions), within_nodes(40'000)).best());
  };
  EXPECT_EQ(best("swap", "h8 o1 i9"), "swap");
  EXPECT_EQ(best("swap", "o1 h8 a15"), "keep");
  EXPECT_EQ(best("soosyrv-8", "h8 h9 i9 o1 declare:2"), "keep");
  EXPECT_EQ(best("rif", "h8 i9 i7 g7 offer:g9,a15"), "pick:a15");
}

TEST(Advice, OffersAreDistinctEvenAboutTheStonesOwnAxis) {
  const Game game = opened("soosyrv-8", "h8 i8 h9 i9 declare:8 keep");
  const std::vector<Point> offers =
      Engine().advise(game, within_nodes(20'000)).best().front().points;
  ASSERT_EQ(offers.size(), 8);
  for (const Point offer : offers) {
    for (const Point twin : local_twins_of(game.position(), offer))
      EXPECT_EQ(std::ranges::count(offers, twin), 0);
  }
}

TEST(Advice, AFourthMoveHasAValueForEachNumberOfOffers) {
  const Advice advice =
      Engine().advise(opened("soosyrv-8", "h8 h9 j10 keep"), within_nodes(60'000));
  const std::vector<Score>& values = advice.turns.front().by_offers;
  EXPECT_EQ(values.size(), 8);
  EXPECT_TRUE(std::ranges::is_sorted(values, std::greater()));
}

TEST(Advice, EveryLevelGetsThroughEveryRuleAndVaries) {
  Engine engine;
  for (const char* rule : {"pro", "long-pro", "swap1", "swap", "swap2", "rif", "yamaguchi",
                           "soosyrv-8", "taraguchi-10"}) {
    std::set<std::string> openings;
    for (const int level : {0, 1, 5, 10}) {
      engine.set_seed(level);
      Game game = opened(rule, "");
      while (game.is_in_opening()) {
        const Advice advice =
            engine.choose_actions(game, {level}, within_nodes(level == 10 ? 3000 : 1));
        for (const Action& action : advice.best()) game.act(action);
      }
      openings.insert(to_string(game.actions()));
    }
    EXPECT_GT(openings.size(), 1) << rule;
  }
}

TEST(Analysis, SymmetricMovesAreOneLine) {
  const Analysis analysis =
      Engine().analyze(played("h8 h9 h6", Rule::kRenju), within_nodes(20'000, 10));
  std::set<Point> named;
  std::size_t count = 0;
  for (const Variation& line : analysis.lines) {
    const auto [x, y] = line.moves.front();
    EXPECT_EQ(line.same, (x == 7 ? std::vector<Point>() : std::vector{Point{14 - x, y}}));
    named.insert(line.moves.front());
    named.insert(line.same.begin(), line.same.end());
    count += 1 + line.same.size();
  }
  EXPECT_EQ(named.size(), count);
}

TEST(Analysis, TheLastLineIsWholeWhereverTheSearchStops) {
  Engine engine;
  for (std::uint64_t count = 3000; count < 40'000; count += 3000) {
    engine.clear();
    const Analysis analysis = engine.analyze(played("h8 l12"), within_nodes(count));
    EXPECT_GE(std::ssize(analysis.lines.front().moves), std::min(analysis.depth, 12)) << count;
  }
}

TEST(Play, FullStrengthVariesWithTheSeedAgainstAPerson) {
  const auto reply = [](const Position& position, std::uint64_t seed, Level level = {}) {
    Engine engine;
    engine.set_seed(seed);
    engine.set_varied(true);
    return engine.choose_move(position, level, within_nodes(2000)).move;
  };
  std::set<Point> replies;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    replies.insert(reply(played("h8"), seed));
    EXPECT_EQ(to_string(reply(played("", Rule::kRenju), seed, {static_cast<int>(seed) + 3})), "h8");
  }
  EXPECT_GT(replies.size(), 2);
  EXPECT_EQ(reply(played("h8"), 5), reply(played("h8"), 5));
}

TEST(Play, APlainFiveComesBeforeOneThatIsAlsoAnOverline) {
  const Position position =
      set_up("a4 b4 c4 d4 e1 e2 e3 e5 e6 k12 l12 m12 n12", "e7", Rule::kRenju);
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Point move =
        Engine().choose_move(transformed(position, symmetry), {}, within_nodes(100)).move;
    EXPECT_NE(move, transformed(parse_point("e4"), {}, symmetry));
  }
}

}  // namespace
}  // namespace fivefold
