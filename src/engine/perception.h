#pragma once

#include <vector>

#include "base/random.h"
#include "game/position.h"

// What a careless player fails to notice.
namespace fivefold {

// The position as such a player sees it. Each three, of either side, is missed with about this
// chance: more if it is split, diagonal or away from the last moves. One stone of a missed three
// becomes a wall, which still blocks but joins no line. With a four on the board nothing is missed.
[[nodiscard]] Position perceive(const Position& position, double carelessness, Random& random);

// The empty points more than `radius` steps from both of the last two moves. None if the position
// has no moves.
[[nodiscard]] std::vector<Point> points_out_of_focus(const Position& position, int radius);

}  // namespace fivefold
