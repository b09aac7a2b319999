#include "study/assessment.h"

#include <array>

namespace fivefold {

std::string to_string(WinMethod method) {
  constexpr std::array kNames{"five", "fours", "threats", "search"};
  return kNames[static_cast<int>(method)];
}

Assessment Assessment::before(Point move) const {
  Assessment earlier{1 - win_rate, forced, line};
  earlier.line.insert(earlier.line.begin(), move);
  // The method tells of the winner's moves, and nothing is known of this one.
  if (is_lost()) earlier.forced = WinMethod::kSearch;
  return earlier;
}

}  // namespace fivefold
