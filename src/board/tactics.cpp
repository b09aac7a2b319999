#include "board/tactics.h"

namespace fivefold {
namespace {

// Adds the empty cells of one line where the mover's stone gives `cell` a shape that passes `test`.
template <typename Test>
void add_line_cells(const Board& board, Color color, Cell cell, int direction, Test test,
                    CellSet& found) {
  const Stone stone = stone_of(board.turn());
  for (int steps = -board.reach(); steps <= board.reach(); ++steps) {
    const Cell other = cell.moved(direction, steps);
    if (board.is_empty(other) && test(board.shape_with(color, cell, direction, steps, stone))) {
      found.insert(other);
    }
  }
}

// The cell itself, and those that weaken one of the opponent's shapes of at least `weakest` there.
CellSet spoilers(const Board& board, Cell cell, Shape weakest) {
  const Color attacker = opponent(board.turn());
  CellSet found;
  found.insert(cell);
  for (int direction = 0; direction < 4; ++direction) {
    const Shape shape = board.shape(attacker, cell, direction);
    if (shape < weakest) continue;
    const auto weakens = [shape](Shape after) { return after != shape; };
    add_line_cells(board, attacker, cell, direction, weakens, found);
  }
  return found;
}

// Where a simple four, played on `cell`, would have to be blocked. Not for Caro.
Cell block_of_four(const Board& board, Color attacker, Cell cell) {
  int direction = 0;
  while (board.shape(attacker, cell, direction) != Shape::kFour) ++direction;
  for (int steps = -4;; ++steps) {
    const Cell other = cell.moved(direction, steps);
    if (board.is_empty(other) &&
        board.shape_with(attacker, cell, direction, steps, stone_of(attacker)) == Shape::kFive) {
      return other;
    }
  }
}

// A Caro four has several blocks, and a three of Renju's Black may lead to fouls alone.
bool four_three_is_plain(const Board& board, Color attacker) {
  return !is_caro(board.rule()) && !has_fouls(board.rule(), attacker);
}

// A foul counts, since a stone nearby could make it legal.
bool might_make_four(const Board& board, Color color) {
  return (board.count(color, Threat::kFour) | board.count(color, Threat::kFourThree) |
          board.count(color, Threat::kOpenFour) | board.count(color, Threat::kFoul)) != 0;
}

// With two threes beside its four, a black move can turn into a foul through a distant stone.
bool stays_legal(const Board& board, Color color, Cell cell) {
  if (!has_fouls(board.rule(), color)) return true;
  int threes = 0;
  for (int direction = 0; direction < 4; ++direction) {
    threes += board.shape(color, cell, direction) == Shape::kOpenThree ? 1 : 0;
  }
  return threes < 2;
}

std::optional<CellSet> four_three_defences(const Board& board, Cell cell) {
  const Color defender = board.turn();
  const Cell block = block_of_four(board, opponent(defender), cell);
  if (board.threat(defender, block) >= Threat::kFour) return std::nullopt;

  CellSet found = spoilers(board, cell, Shape::kOpenThree);
  // A stone that turns our forced block into a four takes back the initiative.
  for (int direction = 0; direction < 4; ++direction) {
    if (board.shape(defender, block, direction) < Shape::kClosedThree) continue;
    const auto makes_four = [](Shape after) { return after >= Shape::kFour; };
    add_line_cells(board, defender, block, direction, makes_four, found);
  }
  return found;
}

void narrow(std::optional<CellSet>& replies, const CellSet& defences) {
  replies = replies ? *replies & defences : defences;
}

}  // namespace

CellSet five_blocks(const Board& board) {
  const Color attacker = opponent(board.turn());
  const CellSet& fives = board.cells(attacker, Threat::kFive);
  if (!is_caro(board.rule())) return board.count(attacker, Threat::kFive) == 1 ? fives : CellSet();

  CellSet blocks = board.empty_cells();
  for (const Cell cell : fives) {
    int lines = 0;
    for (int direction = 0; direction < 4; ++direction) {
      lines += board.shape(attacker, cell, direction) == Shape::kFive ? 1 : 0;
    }
    // A cap stops one line only, so two fives through a cell leave just that cell.
    blocks &= spoilers(board, cell, lines == 1 ? Shape::kFive : Shape::kOverline);
  }
  return blocks;
}

std::optional<QuickWin> examine_quick_wins(const Board& board) {
  const Color us = board.turn();
  const Color them = opponent(us);
  if (board.count(us, Threat::kFive) > 0)
    return QuickWin{board.cells(us, Threat::kFive).first(), 1};
  if (faces_five(board)) return std::nullopt;

  if (board.count(us, Threat::kOpenFour) > 0) {
    for (const Cell cell : board.cells(us, Threat::kOpenFour)) {
      if (!board.is_foul(us, cell)) return QuickWin{cell, 3};
    }
  }
  if (board.count(us, Threat::kFourThree) > 0 && four_three_is_plain(board, us)) {
    for (const Cell cell : board.cells(us, Threat::kFourThree)) {
      if (board.threat(them, block_of_four(board, us, cell)) < Threat::kFour) {
        return QuickWin{cell, 5};
      }
    }
  }
  if (board.count(us, Threat::kDoubleThree) > 0 && !has_fouls(board.rule(), us) &&
      !might_make_four(board, them)) {
    return QuickWin{board.cells(us, Threat::kDoubleThree).first(), 5};
  }
  return std::nullopt;
}

std::optional<CellSet> forced_replies(const Board& board) {
  if (faces_five(board)) return five_blocks(board);

  const Color attacker = opponent(board.turn());
  std::optional<CellSet> replies;
  if (board.count(attacker, Threat::kOpenFour) > 0) {
    for (const Cell cell : board.cells(attacker, Threat::kOpenFour)) {
      if (stays_legal(board, attacker, cell)) narrow(replies, spoilers(board, cell, Shape::kFour));
    }
  }
  if (board.count(attacker, Threat::kFourThree) > 0 && four_three_is_plain(board, attacker)) {
    for (const Cell cell : board.cells(attacker, Threat::kFourThree)) {
      if (const std::optional<CellSet> defences = four_three_defences(board, cell)) {
        narrow(replies, *defences);
      }
    }
  }
  if (replies) *replies |= four_moves(board, board.turn());
  return replies;
}

}  // namespace fivefold
