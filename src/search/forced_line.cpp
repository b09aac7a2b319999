#include "search/forced_line.h"

#include "search/leaf_vcf.h"

namespace fivefold {
namespace {

// The first legal cell that makes no four, since a spare four only puts off the end.
std::optional<Cell> plain_reply(const Board& board, const CellSet& cells) {
  for (const Cell cell : cells) {
    if (board.is_legal(cell) && (faces_five(board) || !is_four(board.threat(board.turn(), cell)))) {
      return cell;
    }
  }
  return std::nullopt;
}

std::optional<Cell> next_move(Board& board, const Table& table) {
  constexpr int kFours = 200;
  std::uint64_t nodes = 0;
  if (const std::optional<QuickWin> win = LeafVcf(board, kFours, nodes).find()) return win->move;

  const std::optional<TableEntry> entry = table.find(board.hash());
  if (entry && is_win(entry->score) && board.is_legal(entry->move)) return entry->move;

  const std::optional<CellSet> replies = forced_replies(board);
  if (!replies) return std::nullopt;
  if (const std::optional<Cell> reply = plain_reply(board, *replies)) return reply;
  // Nothing stops every threat, so show a block of one of them.
  const Threat threat = faces_five(board) ? Threat::kFive : Threat::kOpenFour;
  return plain_reply(board, board.cells(opponent(board.turn()), threat));
}

}  // namespace

void play_out_forced_line(Board& board, const Table& table, std::vector<Cell>& line) {
  std::size_t played = 0;
  for (; played < line.size(); ++played) {
    if (board.threat(board.turn(), line[played]) == Threat::kFive) break;
    board.play(line[played]);
    if (played + 1 < line.size()) continue;
    if (const std::optional<Cell> move = next_move(board, table)) line.push_back(*move);
  }
  for (; played > 0; --played) board.undo();
}

}  // namespace fivefold
