#include "search/searcher.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "board/board.h"
#include "search/balance.h"
#include "support/crowded.h"
#include "support/positions.h"

namespace fivefold {
namespace {

Limits node_limit(std::uint64_t nodes) {
  Limits limits;
  limits.nodes = nodes;
  return limits;
}

// Plain minimax over every legal move: whether the side to move wins within `plies`.
class Minimax {
 public:
  bool wins(Board& board, int plies) {
    if (board.count(board.turn(), Threat::kFive) > 0) return true;
    if (plies < 3) return false;
    const auto key = std::pair(board.hash(), plies);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    bool won = false;
    for (const Cell move : CellSet(board.empty_cells())) {
      if (won || !board.is_legal(move)) continue;
      board.play(move);
      won = loses(board, plies - 1);
      board.undo();
    }
    return known_[key] = won;
  }

  bool loses(Board& board, int plies) {
    if (board.empty_count() == 0 || board.count(board.turn(), Threat::kFive) > 0) return false;
    bool lost = true;
    for (const Cell move : CellSet(board.empty_cells())) {
      if (!lost || !board.is_legal(move)) continue;
      board.play(move);
      lost = wins(board, plies - 1);
      board.undo();
    }
    return lost;
  }

 private:
  std::map<std::pair<std::uint64_t, int>, bool> known_;
};

void expect_forced_ends_to_be_real(int threads) {
  Searcher searcher;
  searcher.set_threads(threads);
  searcher.set_table_bytes(1 << 20);
  int long_ends = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Position position = crowded_position({7, 6}, kRules[seed % 5], random, 42);
    Board board(position);
    if (board.empty_count() > 15) continue;
    const Analysis analysis = searcher.search(position, node_limit(3000));
    const std::optional<int> plies = plies_to_win(analysis.score());
    if (!plies) continue;
    long_ends += std::abs(*plies) > 3 ? 1 : 0;
    Minimax minimax;
    if (*plies > 1) board.play(Cell::at(analysis.best_move()));
    const bool real = *plies == 1  ? minimax.wins(board, 1)
                      : *plies > 0 ? minimax.loses(board, *plies - 1)
                                   : minimax.loses(board, -*plies);
    ASSERT_TRUE(real) << *plies << " plies: " << set_up_options(position);
  }
  EXPECT_GT(long_ends, 10);
}

TEST(Search, ReportedForcedEndsAreReal) { expect_forced_ends_to_be_real(1); }

TEST(Search, ThreadsReportOnlyRealForcedEnds) { expect_forced_ends_to_be_real(3); }

TEST(Search, AWinningLineEndsInAFive) {
  const Position position = played("h8 a1 i8 a15 h9 o1 i9 o15");
  const Analysis analysis = Searcher().search(position, node_limit(100000));
  ASSERT_TRUE(is_win(analysis.score()));
  Position end = position;
  for (const Point move : analysis.lines.front().moves) play_in_game(end, move);
  EXPECT_EQ(judge(end).result, Result::kBlackWins);
}

TEST(Search, EveryLimitGivesALegalMoveAndLegalLines) {
  Searcher searcher;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const Size size{random.between(5, 22), random.between(5, 22)};
    const Position position = crowded_position(size, kRules[seed % 5], random, seed % 30);
    Limits limits = node_limit(std::uint64_t{1} << (seed % 13));
    limits.lines = 1 + static_cast<int>(seed % 3);
    const Analysis analysis = searcher.search(position, limits);
    ASSERT_EQ(analysis.lines.size(), limits.lines);
    EXPECT_LE(analysis.nodes, *limits.nodes + 200);
    std::set<Point> first_moves;
    for (const Variation& line : analysis.lines) {
      EXPECT_LE(line.score, analysis.score()) << seed;
      EXPECT_TRUE(first_moves.insert(line.moves.front()).second);
      Position end = position;
      for (const Point move : line.moves) {
        ASSERT_TRUE(is_legal(end, move)) << set_up_options(position);
        ASSERT_NO_THROW(play_in_game(end, move)) << set_up_options(position);
      }
    }
  }
}

TEST(Search, OneThreadIsRepeatableAfterClearing) {
  Searcher searcher;
  Limits limits;
  limits.depth = 8;
  const Analysis first = searcher.search(played("h8 i9 g7 f6 h6"), limits);
  searcher.clear();
  const Analysis second = searcher.search(played("h8 i9 g7 f6 h6"), limits);
  EXPECT_EQ(first.depth, 8);
  EXPECT_EQ(first.nodes, second.nodes);
  EXPECT_EQ(first.lines.front().moves, second.lines.front().moves);
}

TEST(Search, ThreadsBlockAnOpenThree) {
  Searcher searcher;
  searcher.set_threads(3);
  const Analysis analysis = searcher.search(played("h8 h9 i8 g10 j8"), node_limit(60000));
  EXPECT_EQ(analysis.best_move().y, 7);
}

TEST(Search, ExcludedMovesAreAvoidedUnlessAllAre) {
  const Position position = played("d8 a1 e8 a3 f8 a5 g8 c8");
  Limits limits = node_limit(2000);
  limits.excluded = parse_points("h8");
  EXPECT_NE(to_string(Searcher().search(position, limits).best_move()), "h8");
  limits.excluded = position.size().points();
  EXPECT_EQ(to_string(Searcher().search(position, limits).best_move()), "h8");
}

TEST(Search, WhiteWinsByForcingAFoul) {
  const Position position = played("g8 d12 i8 e11 h7 f10 h9 a1 c13", Rule::kRenju);
  const Analysis analysis = Searcher().search(position, node_limit(5000));
  EXPECT_EQ(to_string(analysis.best_move()), "g9");
  EXPECT_EQ(analysis.score(), win_in(3));
}

TEST(Search, AnOnlyMoveIsPlayedWithoutALimit) {
  Limits limits;
  limits.playing = true;
  const Analysis analysis = Searcher().search(played("d8 c8 e8 d9 f8 e10 g8"), limits);
  EXPECT_EQ(to_string(analysis.best_move()), "h8");
  EXPECT_EQ(analysis.depth, 1);
}

// With a model that never changes, since the error of such short searches varies with the network.
TEST(Balance, LeavesAScoreNearTheTarget) {
  Searcher searcher(load_model(FIVEFOLD_FIXTURES "/lab/version-1.net"));
  for (const int count : {1, 2, 3}) {
    const Position position = played(count == 3 ? "" : "h8 h9 k11 i10");
    const Balanced balanced = find_balance(searcher, position, count, -100, node_limit(150000));
    ASSERT_EQ(balanced.moves.size(), count);
    Position end = position;
    for (const Point move : balanced.moves) end.play(move);
    const Score score = searcher.search(end, node_limit(10000)).score();
    EXPECT_NEAR(count % 2 == 0 ? score : -score, -100, 150) << count;
  }
}

}  // namespace
}  // namespace fivefold
