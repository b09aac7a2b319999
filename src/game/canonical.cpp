#include "game/canonical.h"

#include <algorithm>
#include <array>
#include <set>

namespace fivefold {
namespace {

std::vector<Point> stones_on(const Position& position) {
  std::vector<Point> stones = position.size().points();
  std::erase_if(stones, [&](Point point) { return position.is_empty(point); });
  return stones;
}

// A rectangle that holds all the stones, and turns about its own centre.
struct Frame {
  Point corner;
  Size size;

  [[nodiscard]] Point image(Point point, int symmetry) const {
    // Far enough from the corner that no point is taken for a pass.
    constexpr Point kMargin{kMaxSide, kMaxSide};
    const Size wide{size.width + 2 * kMaxSide, size.height + 2 * kMaxSide};
    return transformed(point - corner + kMargin, wide, symmetry) - kMargin + corner;
  }
};

std::vector<int> symmetries_in(const Frame& frame, const Position& position) {
  const std::vector<Point> stones = stones_on(position);
  std::vector<int> symmetries;
  for (int symmetry = 0; symmetry < symmetry_count(frame.size); ++symmetry) {
    const auto stays = [&](Point stone) {
      return position.at(frame.image(stone, symmetry)) == position.at(stone);
    };
    if (std::ranges::all_of(stones, stays)) symmetries.push_back(symmetry);
  }
  return symmetries;
}

std::vector<Point> twins_in(const Frame& frame, const Position& position, Point point) {
  std::set<Point> twins;
  for (const int symmetry : symmetries_in(frame, position)) {
    const Point image = frame.image(point, symmetry);
    if (point != kPass && image != point && position.size().contains(image)) twins.insert(image);
  }
  return {twins.begin(), twins.end()};
}

}  // namespace

std::vector<int> symmetries_of(const Position& position) {
  return symmetries_in({{}, position.size()}, position);
}

std::vector<Point> twins_of(const Position& position, Point point) {
  return twins_in({{}, position.size()}, position, point);
}

std::vector<Point> local_twins_of(const Position& position, Point point) {
  const std::vector<Point> stones = stones_on(position);
  if (stones.empty()) return twins_of(position, point);
  const auto [left, right] = std::ranges::minmax(stones, {}, &Point::x);
  const auto [low, high] = std::ranges::minmax(stones, {}, &Point::y);
  return twins_in({{left.x, low.y}, {right.x - left.x + 1, high.y - low.y + 1}}, position, point);
}

// A key is a byte each for the rule, the sides and the turn, and then each stone's kind, column
// and row, in that order. The least of the eight images is taken.
CanonicalForm canonical_form(const Position& position) {
  using Bytes = std::array<char, 3>;
  const Size size = position.size();
  const std::vector<Point> occupied = stones_on(position);

  CanonicalForm least;
  std::vector<Bytes> stones;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    stones.clear();
    for (const Point point : occupied) {
      const Point image = transformed(point, size, symmetry);
      stones.push_back({static_cast<char>(position.at(point)), static_cast<char>(image.x),
                        static_cast<char>(image.y)});
    }
    std::sort(stones.begin(), stones.end());
    const Size sides = transformed(size, symmetry);
    std::string key{static_cast<char>(position.rule()), static_cast<char>(sides.width),
                    static_cast<char>(sides.height), static_cast<char>(position.turn())};
    for (const Bytes& stone : stones) key.append(stone.data(), stone.size());
    if (symmetry == 0 || key < least.key) least = {std::move(key), symmetry};
  }
  return least;
}

}  // namespace fivefold
