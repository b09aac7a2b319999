#pragma once

#include <optional>

#include "search/analysis.h"

namespace fivefold {

// Turns a search's limits into a deadline, and into advice on when to start no more iterations.
class TimeControl {
 public:
  TimeControl(const Limits& limits, int empty_cells);

  [[nodiscard]] double elapsed() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }
  [[nodiscard]] bool is_past_deadline() const { return deadline_ && elapsed() >= *deadline_; }

  // `stable_iterations` have kept the best move, and the last one lowered the score by `drop`.
  [[nodiscard]] bool should_save_time(int stable_iterations, Score drop) const;

  // In seconds from the start.
  [[nodiscard]] std::optional<double> deadline() const { return deadline_; }

 private:
  Clock::time_point start_;
  std::optional<double> deadline_;
  std::optional<double> target_;  // Only a game clock makes saved time worth anything.
};

}  // namespace fivefold
