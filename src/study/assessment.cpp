#include "study/assessment.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace fivefold {

std::string to_string(WinMethod method) {
  constexpr std::array kNames{"five", "fours", "threats", "search"};
  return kNames[static_cast<int>(method)];
}

double foreseen_win_rate(Score score, std::uint64_t nodes) {
  constexpr double kShortSearch = 4'000;
  constexpr double kLongSearch = 1'000'000;
  constexpr double kGrowthPerDoubling = 1.07;
  const double searched = std::clamp(static_cast<double>(nodes), kShortSearch, kLongSearch);
  const double growth = std::pow(kGrowthPerDoubling, std::log2(kLongSearch / searched));
  return win_rate(score, static_cast<Score>(std::lround(kWinRateScale / growth)));
}

double log_odds_of(double win_rate) {
  constexpr double kLeast = 1e-6;
  const double bounded = std::clamp(win_rate, kLeast, 1 - kLeast);
  return std::log(bounded / (1 - bounded));
}

double win_rate_of(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

Assessment Assessment::before(Point move) const {
  Assessment earlier{1 - win_rate, forced, line};
  earlier.line.insert(earlier.line.begin(), move);
  // The method tells of the winner's moves, and nothing is known of this one.
  if (is_lost()) earlier.forced = WinMethod::kSearch;
  return earlier;
}

void Assessment::blend_with(const Assessment& earlier, double part) {
  if (forced || earlier.forced) return;
  win_rate = win_rate_of(std::lerp(log_odds_of(win_rate), log_odds_of(earlier.win_rate), part));
}

void RunningMean::steady(Assessment& look, std::uint64_t nodes) {
  constexpr double kPowerOfNodes = 0.2;
  // The change of win rate at which the earlier looks count half.
  constexpr double kSurprise = 0.2;
  // Searches as short as this err widely, so they must not add up to a weight of their own.
  constexpr std::uint64_t kHastyNodes = 8'000;
  constexpr double kMostHastyWeight = 0.4;

  const double own = std::pow(static_cast<double>(nodes), kPowerOfNodes);
  double kept = mean_.forced ? 0 : weight_;
  if (nodes < kHastyNodes) kept = std::min(kept, kMostHastyWeight * own);
  kept /= 1 + std::pow((look.win_rate - mean_.win_rate) / kSurprise, 4);
  weight_ = kept + own;
  if (kept > 0) look.blend_with(mean_, kept / weight_);
  mean_ = look;
}

}  // namespace fivefold
