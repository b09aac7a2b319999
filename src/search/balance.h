#pragma once

#include "search/searcher.h"

namespace fivefold {

struct Balanced {
  std::vector<Point> moves;  // Empty if the board has no room for them.
  Score score = 0;           // After them, for the side that was to move before them.
};

// Finds `count` moves (1 to 3), the sides taking turns, that leave the score of the side to move
// nearest `target`. `limits` bounds the whole call, and `seed` varies a choice of several moves.
// With no limit of time or nodes it spends about a second.
[[nodiscard]] Balanced find_balance(Searcher& searcher, const Position& position, int count,
                                    Score target, const Limits& limits, std::uint64_t seed = 0);

}  // namespace fivefold
