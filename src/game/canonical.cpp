#include "game/canonical.h"

#include <algorithm>
#include <array>

namespace fivefold {

// A key is a byte each for the rule, the sides and the turn, and then each stone's kind, column
// and row, in that order. The least of the eight images is taken.
CanonicalForm canonical_form(const Position& position) {
  using Bytes = std::array<char, 3>;
  const Size size = position.size();
  std::vector<Point> occupied = size.points();
  std::erase_if(occupied, [&](Point point) { return position.is_empty(point); });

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
