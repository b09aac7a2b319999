#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "eval/score.h"
#include "game/geometry.h"

namespace fivefold {

// How a win is forced, the plainest way first.
enum class WinMethod : std::uint8_t {
  kFive,     // At once.
  kFours,    // Proved: a VCF.
  kThreats,  // Proved: a VCT.
  kSearch,   // Seen by the search, or pieced together from the game.
};

[[nodiscard]] std::string to_string(WinMethod method);  // "fours"

// A lead mostly grows as a search goes on, so the same score promises more after fewer nodes. This
// is the win rate that a long search is expected to give.
[[nodiscard]] double foreseen_win_rate(Score score, std::uint64_t nodes);

// Finite even for a win rate of 0 or 1.
[[nodiscard]] double log_odds_of(double win_rate);
[[nodiscard]] double win_rate_of(double log_odds);

// What is known of a position, for the side to move.
struct Assessment {
  double win_rate = 0.5;
  std::optional<WinMethod> forced;  // If so, the win rate is 0 or 1.
  std::vector<Point> line;          // Best play.

  [[nodiscard]] bool is_won() const { return forced && win_rate > 0.5; }
  [[nodiscard]] bool is_lost() const { return forced && win_rate < 0.5; }

  // The same from one move earlier, for the side that plays `move`.
  [[nodiscard]] Assessment before(Point move) const;
  // Moves the win rate that part of the way, in log-odds, to that of a shorter look. A forced
  // result is not blended.
  void blend_with(const Assessment& earlier, double part = 0.5);
};

// The mean of ever longer looks at one question, which is steadier than the latest. A longer look
// counts for more, and one that finds something quite new counts nearly alone.
class RunningMean {
 public:
  // Takes a look of so many nodes into the mean, and gives it the mean's win rate.
  void steady(Assessment& look, std::uint64_t nodes);

 private:
  Assessment mean_;
  double weight_ = 0;
};

}  // namespace fivefold
