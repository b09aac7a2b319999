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

Assessment Assessment::before(Point move) const {
  Assessment earlier{1 - win_rate, forced, line};
  earlier.line.insert(earlier.line.begin(), move);
  // The method tells of the winner's moves, and nothing is known of this one.
  if (is_lost()) earlier.forced = WinMethod::kSearch;
  return earlier;
}

void Assessment::blend_with(const Assessment& earlier) {
  if (forced || earlier.forced) return;
  const double wins = std::sqrt(win_rate * earlier.win_rate);
  const double losses = std::sqrt((1 - win_rate) * (1 - earlier.win_rate));
  if (wins + losses > 0) win_rate = wins / (wins + losses);
}

}  // namespace fivefold
