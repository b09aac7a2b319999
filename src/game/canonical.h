#pragma once

#include <string>

#include <vector>
#include "game/position.h"

namespace fivefold {

struct CanonicalForm {
  // The same for a position and its rotations and mirror images, and for no other. It covers the
  // rule, the size, the stones and the side to move, but not the order of the moves.
  std::string key;
  int symmetry = 0;  // The first that takes the position to the image that the key describes.
};

[[nodiscard]] CanonicalForm canonical_form(const Position& position);

// The board's rotations and reflections that leave the stones as they are, the identity first.
[[nodiscard]] std::vector<int> symmetries_of(const Position& position);

// The other points that those take this one to, in order. A move there is the same move.
[[nodiscard]] std::vector<Point> twins_of(const Position& position, Point point);

// The same, for the symmetries of the stones alone, wherever on the board they stand.
[[nodiscard]] std::vector<Point> local_twins_of(const Position& position, Point point);

}  // namespace fivefold
