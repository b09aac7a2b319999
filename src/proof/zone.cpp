#include "proof/zone.h"

#include <array>

namespace fivefold {

void Zone::add_rows_through(const Position& position, Point stone) {
  const Stone own = position.at(stone);
  for (const Point step : kDirections) {
    // As far as a five through the stone could reach, with the loser's stones up to each point.
    const auto is_open = [&](int offset) {
      const Stone there = position.at(stone + offset * step);
      return there == own || there == Stone::kEmpty;
    };
    int first = 0;
    while (first > -4 && is_open(first - 1)) --first;
    std::array<int, 10> before{};
    int length = 0;
    for (; first + length <= 4 && is_open(first + length); ++length)
      before[length + 1] =
          before[length] + (position.at(stone + (first + length) * step) == own ? 1 : 0);

    for (int start = 0; start + 5 <= length; ++start) {
      const int stones = before[start + 5] - before[start];
      if (stones < 2) continue;
      // A stone just past either end could turn a four's five into an overline.
      const int beyond = stones >= 4 ? 1 : 0;
      for (int offset = start - beyond; offset < start + 5 + beyond; ++offset) {
        const Point point = stone + (first + offset) * step;
        if (!position.size().contains(point)) continue;
        wide_[bit_of(point)] = true;
        if (stones >= 3) near_[bit_of(point)] = true;
      }
    }
  }
}

}  // namespace fivefold
