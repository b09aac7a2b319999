#pragma once

#include <cmath>
#include <optional>

namespace fivefold {

// For the side to move: the log-odds of its expected result times kScorePerLogOdds, or, near
// ±kWinScore, a forced end at a known distance.
using Score = int;

inline constexpr Score kScorePerLogOdds = 200;
inline constexpr Score kMaxEvaluation = 4000;
inline constexpr Score kWinScore = 30000;
inline constexpr Score kInfiniteScore = kWinScore + 1;
inline constexpr Score kSlowestWin = kWinScore - 1000;

[[nodiscard]] constexpr Score win_in(int plies) { return kWinScore - plies; }
[[nodiscard]] constexpr Score loss_in(int plies) { return plies - kWinScore; }
[[nodiscard]] constexpr bool is_win(Score score) { return score >= kSlowestWin; }
[[nodiscard]] constexpr bool is_loss(Score score) { return score <= -kSlowestWin; }
[[nodiscard]] constexpr bool is_decided(Score score) { return is_win(score) || is_loss(score); }

// Plies to the forced end, negative for a loss.
[[nodiscard]] constexpr std::optional<int> plies_to_win(Score score) {
  if (is_win(score)) return kWinScore - score;
  if (is_loss(score)) return -kWinScore - score;
  return std::nullopt;
}

[[nodiscard]] inline double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

// The models learn from quick, noisy games. This is the score that is worth one unit of log-odds in
// careful ones, as `fivefold-lab calibrate` fits it.
inline constexpr Score kWinRateScale = 300;

// The expected result from 0 to 1, a draw counting half.
[[nodiscard]] inline double win_rate(Score score, Score scale = kWinRateScale) {
  if (is_decided(score)) return score > 0 ? 1 : 0;
  return logistic(static_cast<double>(score) / scale);
}

}  // namespace fivefold
