#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "lab/selfplay/game_file.h"

namespace fivefold::lab {

// Compares the search's scores with how the games ended.
class Calibration {
 public:
  struct Band {
    std::uint64_t positions = 0;
    double predicted = 0;  // The mean win_rate().
    double actual = 0;
  };

  // Takes the undecided positions after the game's last exploring move.
  void add(const TrainingGame& game);

  // The score that stands for one unit of log-odds, by maximum likelihood.
  // Throws InputError if there are no positions.
  [[nodiscard]] double best_scale() const;
  // By tenths of the predicted win rate.
  [[nodiscard]] std::vector<Band> bands() const;

 private:
  struct Tally {
    std::uint64_t positions = 0;
    double points = 0;
  };

  std::map<Score, Tally> by_score_;
};

}  // namespace fivefold::lab
