#pragma once

#include <string_view>
#include <vector>

#include "game/position.h"

// The whole FS05 player: it reads both sides' maps, and searches no tree.
namespace fivefold::classic {

// The defaults are the classic level. The others are there to be measured against it.
struct PlayerOptions {
  // Whether stage 9 plays the graded points.
  bool predict_low = true;
  // Whether to use our changes to stages 8 to 13, which docs/classic.md lists.
  bool refinements = true;
  // Not to be chosen, unless that leaves no legal move.
  std::vector<Point> excluded = {};
};

struct Choice {
  Point move;
  // The line of the strategy that offered the move, such as "block-five" or "predict-low".
  std::string_view reason;
};

// The move for the side to move, always the same one. Fives already on the board are ignored. A
// forbidden point is chosen only if no other is empty. Throws InputError if the board is full.
[[nodiscard]] Choice choose_move(const Position& position, const PlayerOptions& options = {});

}  // namespace fivefold::classic
