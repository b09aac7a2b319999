#pragma once

#include <cstdint>
#include <limits>

#include "solve/cache.h"
#include "solve/strategy.h"
#include "solve/workspace.h"

namespace fivefold::solve {

// How much of the tree of fours to search. The defaults are all of it.
struct VcfScope {
  static constexpr int kAnyDepth = 255;
  static constexpr int kAnyJumps = 3;

  int depth = kAnyDepth;  // The most fours in a row.
  // How many fours may be out of line with the move before. Such fours mostly just permute.
  int jumps = kAnyJumps;
  std::uint64_t nodes = std::numeric_limits<std::uint32_t>::max();
};

// Depth-first search for a win by continuous fours.
class VcfSearch {
 public:
  // Searches that share `failures` and differ in `seed` spread over the tree.
  VcfSearch(Workspace& workspace, StrategyStore& store, Cache& failures, int seed)
      : workspace_(workspace), store_(store), failures_(failures), seed_(seed) {}

  // For the side to move. Null if the scope holds no win.
  const Strategy* find(const VcfScope& scope);
  // The same, for the side that has just moved.
  const Strategy* find_after_move(const VcfScope& scope);
  // Goes on to shorter wins while the scope holds one.
  const Strategy* find_short(VcfScope scope);

  // Whether the last search ran out of nodes.
  [[nodiscard]] bool was_cut_short() const { return workspace_.nodes() > last_node_; }

 private:
  [[nodiscard]] const Board& board() const { return workspace_.board(); }
  [[nodiscard]] CellSet playable_fours(int depth) const;
  const Strategy* attack(int depth, int jumps);
  const Strategy* defend(Cell four, int depth, int jumps);

  Workspace& workspace_;
  StrategyStore& store_;
  Cache& failures_;
  int seed_;
  std::uint64_t last_node_ = 0;
};

}  // namespace fivefold::solve
