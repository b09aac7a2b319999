#pragma once

#include <functional>
#include <vector>

#include "lab/match/match.h"
#include "lab/match/search_player.h"

namespace fivefold::lab {

struct TuneOptions {
  MatchOptions match;  // Each pair of its games is one step.
  SearchSettings start;
  std::vector<Tunable> tuned;
  double rate = 0.003;  // The share of its range that a parameter moves for a whole point won.
};

// Simultaneous perturbation (Spall): each pair of games sets all the parameters nudged one random
// way against all nudged the other, and they move toward the winner.
[[nodiscard]] Tunables tune(const TuneOptions& options,
                            const std::function<void(int pairs, const Tunables&)>& on_step = {});

}  // namespace fivefold::lab
