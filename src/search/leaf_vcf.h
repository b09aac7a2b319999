#pragma once

#include <cstdint>
#include <optional>

#include "board/tactics.h"

namespace fivefold {

// A short hunt for a win by continuous fours. What it finds is real, but it misses wins whose
// fours are far apart or build nothing; src/solve has the complete search.
class LeafVcf {
 public:
  // Adds the moves that it makes to `nodes`, and tries at most `fours` fours.
  LeafVcf(Board& board, int fours, std::uint64_t& nodes)
      : board_(board), fours_left_(fours), nodes_(nodes) {}

  [[nodiscard]] std::optional<QuickWin> find() { return attack(Cell::none()); }

 private:
  std::optional<QuickWin> attack(Cell last_four);
  std::optional<QuickWin> try_four(Cell four);

  Board& board_;
  int fours_left_;
  std::uint64_t& nodes_;
};

}  // namespace fivefold
