#pragma once

#include <string>

#include "game/position.h"

namespace fivefold {

struct CanonicalForm {
  // The same for a position and its rotations and mirror images, and for no other. It covers the
  // rule, the size, the stones and the side to move, but not the order of the moves.
  std::string key;
  int symmetry = 0;  // The first that takes the position to the image that the key describes.
};

[[nodiscard]] CanonicalForm canonical_form(const Position& position);

}  // namespace fivefold
