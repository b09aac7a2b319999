#include "study/review.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/files.h"
#include "base/random.h"
#include "game/canonical.h"
#include "game/referee.h"
#include "record/record.h"
#include "study/reports.h"
#include "study/summary.h"
#include "support/positions.h"

namespace fivefold {
namespace {

using enum MoveVerdict;

constexpr std::string_view kOpenThreeGame = "c1 h8 d1 j9 e1 m13 f1 b1 g1";

// Unlike the embedded model, this one never changes.
std::shared_ptr<const Model> fixed_model() {
  static const auto kModel = load_model(FIVEFOLD_FIXTURES "/lab/version-1.net");
  return kModel;
}

ReviewOptions quick() {
  ReviewOptions options;
  options.model = fixed_model();
  options.nodes = 1'000;
  return options;
}

GameRecord game_of(std::string_view text, std::optional<Rule> rule = std::nullopt) {
  return read_record(text, "game", {rule, std::nullopt, std::nullopt}).games.front();
}

MoveReview review_move(std::string_view moves, Rule rule, int number) {
  return review_game(game_of(moves, rule), quick()).moves.at(number - 1);
}

TEST(Review, FindsAThreeLeftOpen) {
  const GameReview review = review_game(game_of(kOpenThreeGame), quick());
  const MoveReview& move = review.moves.at(5);
  EXPECT_EQ(move.verdict, kBlunder);
  EXPECT_EQ(move.win_rate, 0);
  EXPECT_EQ(
      move.reasons.front(),
      (Reason{Reason::Kind::kLeaves, {{Formation::Kind::kOpenThree, parse_points("c1 d1 e1")}}}));
  EXPECT_TRUE(move.reason().starts_with(
      "leaves the open three c1–e1 unanswered; allows Black a win by fours"));
  EXPECT_TRUE(std::set<std::string>({"b1", "f1"}).contains(to_string(move.better_line.at(0))));
  EXPECT_EQ(turning_point(review), &move);
  EXPECT_TRUE(review.moves.at(7).was_lost);
  EXPECT_EQ(review.moves.back().reason(), "makes the five c1–g1");
}

TEST(Review, FindsAFourLeftOpen) {
  const MoveReview move = review_move("a1 h8 b1 j9 c1 f12 d1 m3 e1", Rule::kFreestyle, 8);
  EXPECT_EQ(move.verdict, kBlunder);
  EXPECT_EQ(move.reason(), "leaves the four a1–d1 unanswered; allows Black a five at e1");
  EXPECT_EQ(to_string(move.better_line.at(0)), "e1");
}

TEST(Review, FindsMissedWins) {
  const MoveReview five = review_move("a1 a15 b1 o15 c1 h15 d1 o8 o1 e1", Rule::kStandard, 9);
  EXPECT_EQ(five.verdict, kMissedWin);
  EXPECT_EQ(five.reason(), "missed a five at e1");
  const MoveReview fours =
      review_move("(;AB[an][bn][cn][dl][dk]AW[hh][ih][jh]PL[B];B[oa];W[dn])", Rule::kFreestyle, 1);
  EXPECT_EQ(fours.verdict, kBlunder);
  EXPECT_TRUE(fours.reason().starts_with("missed a win by fours: d2 ")) << fours.reason();
}

TEST(Review, ExplainsAFoulAndEndsThere) {
  const GameReview review =
      review_game(game_of("g8 a1 i8 a15 h7 o1 h9 o15 h8 c3", Rule::kRenju), quick());
  EXPECT_EQ(review.moves.back().verdict, kBlunder);
  EXPECT_EQ(review.moves.back().reason(), "h8 is forbidden: two open threes, g8–i8 and h7–h9");
  EXPECT_EQ(review.moves_after_end, 1);
}

TEST(Review, LeavesAPreparedOpeningUnjudged) {
  GameRecord game = game_of("c1 h8 d1 j9 e1 m13 a15 b1");
  EXPECT_EQ(review_game(game, quick()).moves.at(5).verdict, kBlunder);
  game.opening_moves = 7;
  const GameReview review = review_game(game, quick());
  EXPECT_EQ(review.moves.at(5).verdict, kGood);
  EXPECT_EQ(review.moves.at(5).reason(), "part of the prepared opening");
  EXPECT_FALSE(review.moves.at(7).is_opening);
  EXPECT_EQ(accuracy(review, Color::kBlack), std::nullopt);
}

// d2 would make a four and a three.
TEST(Review, NamesAThreatThatIsNoThreeOrFour) {
  const auto reason = [](std::string_view reply, std::size_t index) {
    Position position = set_up("a2 b2 c2 d4", "c3 e5 c6 k12");
    for (const std::string_view move : {std::string_view("d5"), reply})
      position.play(parse_point(move));
    return review_game(record_of(position), quick()).moves.at(index).reason();
  };
  EXPECT_THAT(reason("d2", 0), testing::StartsWith("threatens a win by fours: d2 e2 "));
  // A defence that the search finds fault with is told its fault instead.
  EXPECT_THAT((std::array{reason("d2", 1), reason("d3", 1), reason("d6", 1)}),
              testing::Contains(testing::StartsWith("stops Black's win by fours: d2 e2 ")));
  EXPECT_THAT(reason("m1", 1),
              testing::StartsWith("does not meet Black's threat; allows Black a win by fours"));
}

TEST(Review, ReportsEachMoveAsItIsDone) {
  std::vector<MoveReview> reported;
  const GameReview review = review_game(game_of(kOpenThreeGame), quick(),
                                        [&](const MoveReview& move) { reported.push_back(move); });
  ASSERT_EQ(reported.size(), 9);
  EXPECT_EQ(reported.front().number, 9);
  for (const MoveReview& move : reported)
    EXPECT_EQ(move.reasons, review.moves[move.number - 1].reasons);
}

TEST(Review, ThreadsLeaveAShortReviewTheSame) {
  ReviewOptions threaded = quick();
  threaded.threads = 2;
  const GameRecord game = game_of("h8 i9 g7 i7 i8 g8 h9 h7");
  const GameReview alone = review_game(game, quick());
  const GameReview shared = review_game(game, threaded);
  for (std::size_t i = 0; i < alone.moves.size(); ++i)
    EXPECT_EQ(shared.moves.at(i).win_rate, alone.moves[i].win_rate);
}

TEST(Review, AStopStillCoversEveryMove) {
  const std::atomic<bool> stop = true;
  ReviewOptions options;
  options.model = fixed_model();
  options.seconds = 1e6;
  options.stop = &stop;
  const GameReview review = review_game(game_of(kOpenThreeGame), options);
  EXPECT_TRUE(review.was_stopped);
  EXPECT_EQ(review.moves.at(5).verdict, kBlunder);
}

// Random play on a small board meets passes, fouls, missed fives and a full board.
TEST(Review, AnyGameGetsAConsistentReview) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random random(seed);
    Position position({6, 5 + static_cast<int>(seed % 3)}, kRules[seed % kRules.size()]);
    while (!judge(position).result) {
      const std::vector<Point> empty = position.points_with(Stone::kEmpty);
      position.play(random.chance(0.05) ? kPass
                                        : empty[random.below(static_cast<int>(empty.size()))]);
    }
    const GameReview review = review_game(record_of(position), quick());
    ASSERT_EQ(review.moves.size(), position.moves().size());
    for (const MoveReview& move : review.moves) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", " + move_text(move));
      EXPECT_TRUE(0 <= move.win_rate && move.win_rate <= move.win_rate_before &&
                  move.win_rate_before <= 1);
      EXPECT_NE(move.reason(), "");
      if (move.verdict >= kMistake) {
        EXPECT_NE(move.better_line.at(0), move.move);
      }
    }
  }
}

TEST(Review, FollowsSetUpAndMovesOutOfTurn) {
  const GameReview review = review_game(game_of("(;B[hh];B[ih];AB[jh][kh];B[lh])"), quick());
  EXPECT_EQ(review.moves.at(1).side, Color::kBlack);
  EXPECT_EQ(review.moves.at(2).reason(), "makes the five h8–l8");
}

TEST(Review, OneBadGameCostsOnlyItself) {
  std::vector<ReviewedGame> games{{game_of("(;SZ[30];B[aa])"), "large"},
                                  {game_of("(;)"), "empty"},
                                  {game_of("h8 i9"), "short"}};
  ReviewOptions options = quick();
  options.threads = 2;
  review_games(games, options);
  EXPECT_NE(games[0].error.find("30x30"), std::string::npos);
  EXPECT_EQ(games[1].error, "the game has no move to review");
  EXPECT_EQ(games[2].review.value().moves.size(), 2);
}

TEST(Reports, KeepTheRecordAndItsTextAsText) {
  std::vector<ReviewedGame> games{{game_of(kOpenThreeGame), "<i>source"}};
  games[0].game.black = "</title><script>Чёрный]";
  games[0].game.event = "\"><img src=x>";
  games[0].game.tree.add_comment(6, "my own note");
  review_games(games, quick());

  const std::string html = review_html(games);
  for (const char* markup : {"<script", "<img", "<i>"})
    EXPECT_EQ(html.find(markup), std::string::npos);
  EXPECT_NE(html.find("&lt;script&gt;Чёрный]"), std::string::npos);
  EXPECT_NE(html.find("leaves the open three c1–e1"), std::string::npos);

  const GameRecord copy = game_of(review_sgf(games));
  EXPECT_EQ(copy.black, games[0].game.black);
  EXPECT_EQ(main_moves(copy), main_moves(games[0].game));
  const GameTree::NodeId blunder = copy.tree.main_line().at(6);
  EXPECT_TRUE(copy.tree.comment(blunder).starts_with("my own note\nblunder, 0% for White: leaves"));
  EXPECT_EQ(copy.tree.move(copy.tree.next_sibling(blunder)),
            (RecordedMove{Color::kWhite, games[0].review->moves[5].better_line.front()}));
}

// d2 makes a four and a three.
Position four_three() { return set_up("a2 b2 c2 d4 d5", "h8 k8 h12 m12 o3"); }

TEST(Puzzles, AreFoundOnceUpToSymmetry) {
  const std::vector<SourcedGame> games{{record_of(four_three()), "a"},
                                       {record_of(transformed(four_three(), 5)), "b"},
                                       {game_of("h8 i9"), "c"}};
  PuzzleOptions options;
  options.model = fixed_model();
  options.nodes = 500;
  const std::vector<Puzzle> puzzles = mine_puzzles(games, options).puzzles;
  ASSERT_EQ(puzzles.size(), 1);
  EXPECT_EQ(task_text(puzzles[0]), "Black to play and win by fours.");
  EXPECT_EQ(to_string(puzzles[0].line.front()), "d2");
  EXPECT_EQ(puzzles[0].difficulty, 1);
  EXPECT_EQ(position_after(game_of(puzzles_sgf(puzzles)), 0), four_three());
  EXPECT_NE(puzzles_html(puzzles).find("Winning first moves: d2"), std::string::npos);
}

TEST(Puzzles, ListEveryWinningStart) {
  const GameRecord game =
      record_of(set_up("a2 b2 c2 d4 d5 o14 n14 m14 l12 l11", "h8 k8 h12 b12 o3"));
  PuzzleOptions options;
  options.model = fixed_model();
  options.nodes = 500;
  const std::vector<Point> solutions = puzzles_in(game, options).at(0).solutions;
  for (const Point move : parse_points("d2 l14")) EXPECT_EQ(std::ranges::count(solutions, move), 1);
  options.most_solutions = 1;
  EXPECT_TRUE(puzzles_in(game, options).empty());
}

TEST(Puzzles, TheStarterSetIsDistinctAndEachLineWins) {
  const RecordFile file =
      read_record(read_file(FIVEFOLD_FIXTURES "/../../puzzles/starter.sgf"), "starter");
  std::set<std::string> keys;
  for (const GameRecord& game : file.games) {
    const Position start = position_after(game, 0);
    keys.insert(canonical_form(start).key);
    EXPECT_EQ(judge(position_after(game)).result, win_for(start.turn())) << game.title;
  }
  EXPECT_EQ(keys.size(), 100);
}

}  // namespace
}  // namespace fivefold
