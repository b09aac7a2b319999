#pragma once

#include <cstdint>

#include "engine/level.h"
#include "search/searcher.h"

// The levels below full strength. They play the best that they see, and see too little.
namespace fivefold {

struct Handicap {
  int depth;
  std::uint64_t nodes;
  // The chance of missing a plain three: see perceive().
  double carelessness;
  // Looks only this many steps from the last two moves, unless all those moves lose.
  int focus;
  // Misses a forced win that takes more plies than this.
  int horizon;
  // Misjudges each of its best few moves by up to this.
  Score vagueness;
};

// For levels 1 to 9.
[[nodiscard]] Handicap handicap_of(Level level);

// A legal move if there is one; the board must not be full. Clears the searcher first.
[[nodiscard]] Point choose_weak_move(Searcher& searcher, const Position& position,
                                     const Handicap& handicap, Limits limits, std::uint64_t seed);

}  // namespace fivefold
