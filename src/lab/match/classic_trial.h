#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "game/json.h"
#include "lab/match/match.h"

// The classic player's matches and benchmark.
namespace fivefold::lab {

struct ClassicTrialOptions {
  Variant variant;
  int pairs = 100;
  std::uint64_t seed = 1;
  const std::atomic<bool>* stop = nullptr;
};

// All from the classic player's side.
struct ClassicTrial {
  PairResults pairs;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  // Moves that the referee refused while it would have allowed another.
  int illegal_moves = 0;
  std::vector<double> move_seconds;  // From the quickest up.

  [[nodiscard]] int games() const { return wins + draws + losses; }
  [[nodiscard]] double mean_seconds() const;
  // The time within which this share of the moves came.
  [[nodiscard]] double seconds_within(double share) const;
};

// "no-predict-low" or "plain" for the classic player less a part, or a level. Throws InputError.
[[nodiscard]] PlayerFactory parse_classic_opponent(std::string_view name);

// Plays games to their end from three to six random stones near the centre. No evaluation picks
// them, so a seed gives the same openings whatever the network. `on_progress` gets the pairs done.
[[nodiscard]] ClassicTrial run_classic_trial(const ClassicTrialOptions& options,
                                             const PlayerFactory& opponent,
                                             const std::function<void(int)>& on_progress = {});

[[nodiscard]] Json to_json(const ClassicTrial& trial);

}  // namespace fivefold::lab
