#include "lab/match/match.h"

#include <gtest/gtest.h>

#include "game/notation.h"
#include "lab/match/spsa.h"

namespace fivefold::lab {
namespace {

// Plays its moves in order, and then forfeits.
class Scripted final : public Player {
 public:
  explicit Scripted(std::string_view moves) : moves_(parse_points(moves)) {}

  void start_game(Variant /*variant*/, const Budget& /*budget*/) override { next_ = 0; }
  Point choose_move(const Position& /*position*/, const Budget& /*budget*/) override {
    if (next_ == moves_.size()) throw Forfeit("crashed");
    return moves_[next_++];
  }

 private:
  std::vector<Point> moves_;
  std::size_t next_ = 0;
};

MatchGame scripted_game(std::string_view black, std::string_view white, MatchRules rules = {}) {
  Scripted first(white);
  Scripted second(black);
  return play_game(rules, {}, {&first, &second}, Color::kWhite);
}

PlayerFactory searcher(std::string_view settings) {
  return [parsed = parse_search_settings(settings)] { return make_search_player(parsed); };
}

TEST(Match, TheRefereeDecidesEachEnding) {
  const MatchGame five = scripted_game("a1 b1 c1 d1 e1", "a2 b2 c2 d2");
  EXPECT_EQ(five.result, Result::kBlackWins);
  EXPECT_EQ(five.half_points(), 0);
  EXPECT_EQ(five.forfeit, "");

  EXPECT_EQ(scripted_game("a1", "a1").forfeit, "played a1, which is occupied");
  EXPECT_EQ(scripted_game("p1", "").forfeit, "played p1, which is off the board");
  EXPECT_EQ(scripted_game("a1", "b1").result, Result::kWhiteWins);

  MatchRules rules;
  rules.variant.rule = Rule::kRenju;
  const MatchGame foul = scripted_game("g8 i8 h7 h9 h8", "a1 a3 a5 a7", rules);
  EXPECT_EQ(foul.forfeit, "played h8, which is forbidden");
  EXPECT_EQ(foul.half_points(), 2);

  rules.draw_after = 2;
  EXPECT_EQ(scripted_game("a1", "b1", rules).result, Result::kDraw);

  rules.budgets[0].clock_seconds = -2;
  const MatchGame late = scripted_game("a1", "b1", rules);
  EXPECT_EQ(late.result, Result::kBlackWins);
  EXPECT_TRUE(late.forfeit.starts_with("took"));
}

TEST(Match, EqualPlayersSplitEveryPair) {
  MatchOptions options;
  options.rules.budgets[0].nodes = options.rules.budgets[1].nodes = 200;
  options.pairs = 4;
  options.threads = 2;
  const MatchResult result = play_match(options, {searcher("default"), searcher("default")});
  ASSERT_EQ(result.games.size(), 8);
  EXPECT_EQ(result.games[0].end, result.games[1].end);
  EXPECT_EQ(result.pairs.score(), 0.5);
}

TEST(Match, SprtSoonFindsTheNetworkStrongerThanThePrior) {
  MatchOptions options;
  options.rules.budgets[0].nodes = options.rules.budgets[1].nodes = 300;
  options.sprt = Sprt{0, 100};
  const MatchResult result = play_match(options, {searcher("default"), searcher("net=prior")});
  EXPECT_EQ(result.sprt_verdict, true);
  EXPECT_LT(result.pairs.pairs(), 40);
}

TEST(Statistics, KnownFigures) {
  EXPECT_NEAR(elo_of(0.76), 200.2, 0.1);
  EXPECT_NEAR(score_of(-100), 0.36, 0.001);
  PairResults results;
  for (int i = 0; i < 1000; ++i) {
    for (const int half_points : {0, 2, 4, 4}) results.add(half_points);
  }
  EXPECT_DOUBLE_EQ(results.score(), 0.625);
  EXPECT_NEAR(results.margin(), 1.96 * std::sqrt(0.171875 / 4000), 1e-5);
}

TEST(Statistics, SprtRarelyAcceptsAnEqualPlayer) {
  Random random(1);
  int accepted = 0;
  for (int test = 0; test < 300; ++test) {
    const Sprt sprt{0, 60};
    PairResults results;
    while (!sprt.verdict(results).has_value())
      results.add(2 * random.below(2) + 2 * random.below(2));
    accepted += sprt.verdict(results) == true ? 1 : 0;
  }
  EXPECT_NEAR(accepted, 15, 12);
}

TEST(Spsa, LeavesAValueThatLosesGames) {
  TuneOptions options;
  options.match.rules.budgets[0].nodes = options.match.rules.budgets[1].nodes = 400;
  options.match.pairs = 30;
  // Below zero, every node prunes all moves but its first.
  options.tuned = {{"move_limit_base", &Tunables::move_limit_base, -1000, 1000}};
  options.start.tunables.move_limit_base = 0;
  options.rate = 0.01;
  EXPECT_GT(tune(options).move_limit_base, 0);
}

}  // namespace
}  // namespace fivefold::lab
