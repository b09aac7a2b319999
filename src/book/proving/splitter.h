#pragma once

#include <string>

#include "book/proving/work.h"
#include "solve/solver.h"

namespace fivefold::book {

struct PlannedSplit {
  Split split;
  std::string plans;
};

// Beats each of the loser's replies that it can: with a plan that beat another reply, or one of
// `relative`, which is a similar position, or else with the solver within the options' nodes. The
// options' time or stop flag leaves the split unfinished, and so does the first reply that is
// settled after `piece_seconds`. Given as `relative`, an unfinished split goes on.
[[nodiscard]] PlannedSplit split_replies(const Position& position,
                                         const std::optional<PlannedSplit>& relative,
                                         Solver& solver, const SolveOptions& options,
                                         double piece_seconds);

}  // namespace fivefold::book
