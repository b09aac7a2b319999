#pragma once

#include <optional>

#include "board/board.h"

// What the threats on the board settle without a search. All of it is sound under every rule.
// The sets may hold fouls, so test a move with Board::is_legal when it is about to be played.
namespace fivefold {

// The cells where this colour makes a four of any kind, but no five.
[[nodiscard]] inline CellSet four_moves(const Board& board, Color color) {
  return board.cells(color, Threat::kFour) | board.cells(color, Threat::kFourThree) |
         board.cells(color, Threat::kOpenFour);
}

[[nodiscard]] inline bool is_four(Threat threat) {
  return threat >= Threat::kFour && threat <= Threat::kOpenFour;
}

// Whether a four on this cell also makes an open two or better on another line.
[[nodiscard]] inline bool four_builds(const Board& board, Color color, Cell cell) {
  int lines = 0;
  for (int direction = 0; direction < 4; ++direction) {
    lines += board.shape(color, cell, direction) >= Shape::kOpenTwo ? 1 : 0;
  }
  return lines > 1;
}

[[nodiscard]] inline bool faces_five(const Board& board) {
  return board.count(opponent(board.turn()), Threat::kFive) > 0;
}

// The moves after which the opponent, who has a five-point, has none. Only Caro can have several.
[[nodiscard]] CellSet five_blocks(const Board& board);

struct QuickWin {
  Cell move;
  int plies = 0;  // Up to and including the five: 1, 3 or 5.
};

// find_quick_win without its shortcut.
[[nodiscard]] std::optional<QuickWin> examine_quick_wins(const Board& board);

// A win for the side to move by a five, an open four, a four-three or a double three.
[[nodiscard]] inline std::optional<QuickWin> find_quick_win(const Board& board) {
  const Color us = board.turn();
  const int chances = board.count(us, Threat::kFive) | board.count(us, Threat::kOpenFour) |
                      board.count(us, Threat::kFourThree) | board.count(us, Threat::kDoubleThree);
  if (chances == 0) return std::nullopt;
  return examine_quick_wins(board);
}

// If the opponent threatens a five, an open four or a four-three, a set outside of which every
// move loses (so does a pass); else nothing. The side to move must have no five-point.
[[nodiscard]] std::optional<CellSet> forced_replies(const Board& board);

}  // namespace fivefold
