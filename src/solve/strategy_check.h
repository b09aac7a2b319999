#pragma once

#include <optional>

#include "solve/cache.h"
#include "solve/strategy.h"
#include "solve/workspace.h"

namespace fivefold::solve {

// Tries a strategy on the board as the verifier would, but skips the replies that cannot disturb a
// default of fours. Whatever it accepts, the verifier accepts.
class StrategyCheck {
 public:
  StrategyCheck(Workspace& workspace, Cache& results) : workspace_(workspace), results_(results) {}

  // Whether the strategy wins for the side to move.
  bool wins(const Strategy& strategy) { return attack(strategy.move, strategy); }
  // Whether the strategy beats this reply of the side to move, as it does any foul.
  bool beats(const Strategy& strategy, Cell reply);

  // If the side to move would lose to the fours of `threat` after a pass: a set outside of which
  // every reply loses to the very same moves. The mover's fours are all inside.
  std::optional<CellSet> zone_of(const Strategy& threat);

 private:
  [[nodiscard]] const Board& board() const { return workspace_.board(); }
  bool attack(Cell move, const Strategy& strategy);
  bool beats_each(const Strategy& strategy, const CellSet& replies);
  bool beats_all(const Strategy& strategy);
  bool trace(const Strategy& strategy, CellSet& zone);

  Workspace& workspace_;
  Cache& results_;
};

}  // namespace fivefold::solve
