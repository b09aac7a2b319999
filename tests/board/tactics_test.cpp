#include "board/tactics.h"

#include <gtest/gtest.h>

#include "support/crowded.h"

namespace fivefold {
namespace {

// Exhaustive search that trusts only five-points and fouls, which the referee checks elsewhere.
bool wins_within(Board& board, int plies);

bool wins_by(Board& board, Cell move, int plies) {
  if (!board.is_legal(move)) return false;
  if (board.threat(board.turn(), move) == Threat::kFive) return true;
  if (plies < 3) return false;
  board.play(move);
  bool wins = board.count(board.turn(), Threat::kFive) == 0;
  if (wins) {
    board.pass();
    wins = wins_within(board, plies - 2);
    board.undo();
  }
  const CellSet replies = board.empty_cells();
  for (const Cell reply : replies) {
    if (!wins) break;
    if (!board.is_legal(reply)) continue;
    board.play(reply);
    wins = wins_within(board, plies - 2);
    board.undo();
  }
  board.undo();
  return wins;
}

bool wins_within(Board& board, int plies) {
  if (board.count(board.turn(), Threat::kFive) > 0) return true;
  if (plies < 3) return false;
  const CellSet moves = four_moves(board, board.turn());
  for (const Cell move : moves) {
    if (wins_by(board, move, plies)) return true;
  }
  return false;
}

Board random_board(std::uint64_t seed) {
  Random random(seed);
  const int stones = random.between(10, 40);
  return Board(crowded_position({9, 9}, kRules[seed % 5], random, stones, 0.35 + seed % 3 * 0.15));
}

TEST(Tactics, QuickWinsAreReal) {
  std::array<int, 6> found{};
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Board board = random_board(seed);
    const std::optional<QuickWin> win = find_quick_win(board);
    if (!win) continue;
    ++found[win->plies];
    ASSERT_TRUE(wins_by(board, win->move, win->plies)) << set_up_options(board.position());
  }
  EXPECT_GT(std::min({found[1], found[3], found[5]}), 50);
}

TEST(Tactics, EveryMoveLeftOutOfTheRepliesLoses) {
  int threatened = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Board board = random_board(seed);
    if (board.count(board.turn(), Threat::kFive) > 0) continue;
    const std::optional<CellSet> replies = forced_replies(board);
    if (!replies) continue;
    ++threatened;
    for (const Cell move : board.empty_cells() - *replies) {
      if (!board.is_legal(move)) continue;
      board.play(move);
      ASSERT_TRUE(wins_within(board, 5)) << seed << ": " << set_up_options(board.position());
      board.undo();
    }
  }
  EXPECT_GT(threatened, 500);
}

TEST(Tactics, FiveBlocksAreExactlyTheMovesThatStopAllFives) {
  int several = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Board board = random_board(seed);
    if (!faces_five(board)) continue;
    const CellSet blocks = five_blocks(board);
    several += blocks.size() > 1 ? 1 : 0;
    const CellSet moves = board.empty_cells();
    for (const Cell move : moves) {
      board.play(move);
      ASSERT_EQ(blocks.contains(move), board.count(board.turn(), Threat::kFive) == 0) << seed;
      board.undo();
    }
  }
  EXPECT_GT(several, 5);
}

}  // namespace
}  // namespace fivefold
