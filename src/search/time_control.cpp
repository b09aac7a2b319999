#include "search/time_control.h"

#include <algorithm>

namespace fivefold {
namespace {

// Covers the pipe, the manager's wake-up and a busy scheduler.
double less_reserve(double seconds, double least) {
  return std::max(0.0, seconds - std::min(least + 0.02 * seconds, 0.25));
}

}  // namespace

TimeControl::TimeControl(const Limits& limits, int empty_cells) : start_(limits.start) {
  deadline_ = limits.move_seconds;
  if (deadline_ && limits.keeps_reserve) deadline_ = less_reserve(*deadline_, 0.004);
  if (!limits.clock_seconds) return;

  // Most games are decided early, so each move takes the same share of what is left. Even an
  // instant move costs something, and the board may yet fill up.
  constexpr double kMovesAhead = 16;
  constexpr double kSecondsPerInstantMove = 0.002;
  const double moves_possible = empty_cells / 2.0 + 1;
  const double left =
      less_reserve(*limits.clock_seconds - moves_possible * kSecondsPerInstantMove, 0.03);
  const double share = left / std::min(kMovesAhead, moves_possible) + limits.increment_seconds;
  const double longest = std::min(3 * share, left / 2);
  if (deadline_ && *deadline_ <= std::min(share, longest)) return;
  deadline_ = std::min(deadline_.value_or(longest), longest);
  target_ = share;
}

bool TimeControl::should_save_time(int stable_iterations, Score drop) const {
  if (!target_) return false;
  const double unsettled = 1.1 - 0.08 * std::min(stable_iterations, 8);
  const double worried = 1 + std::clamp(drop, 0, 100) / 125.0;
  return elapsed() >= *target_ * unsettled * worried;
}

}  // namespace fivefold
