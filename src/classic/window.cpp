#include "classic/window.h"

#include <algorithm>
#include <optional>

#include "game/referee.h"

namespace fivefold::classic {
namespace {

// The own stones among five points, if filling the rest would win there.
std::optional<int> stones_towards_five(const Position& position, Color own, Point first,
                                       Point step) {
  const Stone own_stone = stone_of(own);
  int stones = 0;
  for (const Point point : Stretch(first, step, 5)) {
    if (position.at(point) == own_stone) {
      ++stones;
    } else if (!position.is_empty(point)) {
      return std::nullopt;
    }
  }
  const Stone before = position.at(first - step);
  const Stone after = position.at(first + 5 * step);
  // No rule tells one overline from another, so six stands for them all.
  const int length = before == own_stone || after == own_stone ? 6 : 5;
  if (!run_wins(position.rule(), own, length, before, after)) return std::nullopt;
  return stones;
}

void add_windows_along(const Position& position, Color own, const Line& line,
                       std::vector<Window>& windows) {
  const auto direction = static_cast<int>(
      std::find(kDirections.begin(), kDirections.end(), line.step) - kDirections.begin());
  bool follows_five_window = false;
  for (const Point first : Stretch(line.start, line.step, line.length - 4)) {
    const std::optional<int> stones = stones_towards_five(position, own, first, line.step);
    if (stones) {
      // A six-window is two five-windows a step apart, with no stone on either end.
      const Window six{first - line.step, direction, 6, *stones};
      if (follows_five_window && position.is_empty(six.first) && position.is_empty(six.last())) {
        windows.push_back(six);
      }
      windows.push_back({first, direction, 5, *stones});
    }
    follows_five_window = stones.has_value();
  }
}

}  // namespace

std::vector<Window> find_windows(const Position& position, Color own) {
  std::vector<Window> windows;
  windows.reserve(2 * kDirections.size() * position.size().area());
  for (const Line& line : lines_of(position.size())) {
    add_windows_along(position, own, line, windows);
  }
  return windows;
}

}  // namespace fivefold::classic
