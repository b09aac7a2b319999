#include "board/shapes.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

namespace fivefold {
namespace {

constexpr int kReach = 5;

// Derives one colour's shapes by adding stones to a window until they win.
class ShapeFinder {
 public:
  // The middle cell, at kReach, holds the stone in question.
  using Window = std::array<Stone, 2 * kReach + 1>;

  ShapeFinder(Rule rule, Color color)
      : rule_(rule), color_(color), own_(stone_of(color)), known_(kHalfKeys * kHalfKeys) {}

  // What matters of one side of the window: which cells are ours, up to the first obstacle.
  [[nodiscard]] int half_key(const Window& window, int step) const {
    int key = 1;
    for (int i = 1; i <= kReach; ++i) {
      const Stone stone = window[kReach + i * step];
      if (stone != own_ && stone != Stone::kEmpty) return 2 * key + (stone == Stone::kWall ? 1 : 0);
      key = 2 * key + (stone == own_ ? 1 : 0);
    }
    return 2 * key;
  }

  [[nodiscard]] std::optional<Shape> known(int before, int after) const {
    return known_[before * kHalfKeys + after];
  }

  Shape find(const Window& window) {
    std::optional<Shape>& shape = known_[half_key(window, -1) * kHalfKeys + half_key(window, 1)];
    if (!shape) shape = derive(window);
    return *shape;
  }

 private:
  static constexpr int kHalfKeys = 4 << kReach;

  static Window with(Window window, int index, Stone stone) {
    window[index] = stone;
    return window;
  }

  // The run through the middle, as its first index and its length.
  [[nodiscard]] std::pair<int, int> run(const Window& window) const {
    int first = kReach;
    int last = kReach;
    while (first > 0 && window[first - 1] == own_) --first;
    while (last < 2 * kReach && window[last + 1] == own_) ++last;
    return {first, last - first + 1};
  }

  [[nodiscard]] bool wins(const Window& window) const {
    const auto [first, length] = run(window);
    if (length != 5) return run_wins(rule_, color_, length, Stone::kWall, Stone::kWall);
    return run_wins(rule_, color_, length, window[first - 1], window[first + length]);
  }

  [[nodiscard]] std::vector<int> five_points(const Window& window) const {
    std::vector<int> points;
    for (int i = 1; i < 2 * kReach; ++i) {
      if (window[i] == Stone::kEmpty && wins(with(window, i, own_))) points.push_back(i);
    }
    return points;
  }

  [[nodiscard]] Shape kind_of_four(const Window& window, const std::vector<int>& points) const {
    if (has_fouls(rule_, color_) && points.size() > 1) {
      const bool straight = points.size() == 2 && points[1] - points[0] == 5;
      return straight ? Shape::kOpenFour : Shape::kDoubleFour;
    }
    for (int i = 0; i <= 2 * kReach; ++i) {
      if (window[i] != Stone::kEmpty) continue;
      if (five_points(with(window, i, stone_of(opponent(color_)))).empty()) return Shape::kFour;
    }
    return Shape::kOpenFour;
  }

  static Shape one_stone_short_of(Shape shape) {
    if (shape == Shape::kDead || shape > Shape::kOpenFour) return Shape::kDead;
    return static_cast<Shape>(std::max(static_cast<int>(shape) - 2, static_cast<int>(Shape::kOne)));
  }

  Shape derive(const Window& window) {
    if (wins(window)) return Shape::kFive;
    if (has_fouls(rule_, color_) && run(window).second > 5) return Shape::kOverline;
    if (const std::vector<int> points = five_points(window); !points.empty()) {
      return kind_of_four(window, points);
    }
    Shape best = Shape::kDead;
    for (const int step : {-1, 1}) {
      for (int i = kReach + step; i > 0 && i < 2 * kReach; i += step) {
        if (window[i] == own_) continue;
        if (window[i] != Stone::kEmpty) break;
        best = std::max(best, one_stone_short_of(find(with(window, i, own_))));
      }
    }
    return best;
  }

  Rule rule_;
  Color color_;
  Stone own_;
  std::vector<std::optional<Shape>> known_;
};

// The window whose sides, `reach` cells each, are packed in a table index.
ShapeFinder::Window unpack(unsigned index, int reach, Color color) {
  ShapeFinder::Window window;
  window.fill(Stone::kWall);
  window[kReach] = stone_of(color);
  for (int i = 0; i < reach; ++i) {
    window[kReach - reach + i] = static_cast<Stone>(index >> (2 * i) & 3);
    window[kReach + 1 + i] = static_cast<Stone>(index >> (2 * (reach + i)) & 3);
  }
  return window;
}

void add_shapes(Rule rule, Color color, std::vector<std::uint8_t>& pairs) {
  const int reach = ShapeTable::reach(rule);
  const unsigned halves = 1U << (2 * reach);
  ShapeFinder finder(rule, color);
  std::vector<int> before(halves);
  for (unsigned low = 0; low < halves; ++low) {
    before[low] = finder.half_key(unpack(low, reach, color), -1);
  }
  // Most halves differ only past an obstacle, and so share a row.
  std::map<int, std::vector<std::uint8_t>> rows;
  for (unsigned high = 0; high < halves; ++high) {
    const int after = finder.half_key(unpack(high * halves, reach, color), 1);
    std::vector<std::uint8_t>& row = rows[after];
    for (unsigned low = row.size(); low < halves; ++low) {
      const std::optional<Shape> known = finder.known(before[low], after);
      const Shape shape = known ? *known : finder.find(unpack(high * halves + low, reach, color));
      row.push_back(static_cast<unsigned>(shape) << (4 * index_of(color)));
    }
    const auto entries = pairs.begin() + static_cast<std::ptrdiff_t>(high) * halves;
    std::transform(row.begin(), row.end(), entries, entries, std::bit_or());
  }
}

Threat combine(unsigned key, bool fouls) {
  std::array<int, 16> counts{};
  for (int direction = 0; direction < 4; ++direction) ++counts[key >> (4 * direction) & 15];
  const auto count = [&](Shape shape) { return counts[static_cast<int>(shape)]; };
  const int fours = count(Shape::kFour) + count(Shape::kOpenFour);

  if (count(Shape::kFive) > 0) return Threat::kFive;
  if (fouls && (fours > 1 || count(Shape::kOverline) + count(Shape::kDoubleFour) > 0)) {
    return Threat::kFoul;
  }
  if (fours > 1 || count(Shape::kOpenFour) > 0) return Threat::kOpenFour;
  if (fours == 1) return count(Shape::kOpenThree) > 0 ? Threat::kFourThree : Threat::kFour;
  if (count(Shape::kOpenThree) > 1) return Threat::kDoubleThree;
  return count(Shape::kOpenThree) > 0 ? Threat::kThree : Threat::kNone;
}

template <bool kFouls>
const Threat* threat_table() {
  static const std::vector<Threat> table = [] {
    std::vector<Threat> threats(1 << 16);
    for (unsigned key = 0; key < threats.size(); ++key) threats[key] = combine(key, kFouls);
    return threats;
  }();
  return table.data();
}

}  // namespace

ShapeTable::ShapeTable(Rule rule) : reach_(reach(rule)), pairs_(std::size_t{1} << (4 * reach_)) {
  for (const Color color : kColors) {
    add_shapes(rule, color, pairs_);
    threats_[index_of(color)] =
        has_fouls(rule, color) ? threat_table<true>() : threat_table<false>();
  }
}

const ShapeTable& ShapeTable::of(Rule rule) {
  // Each use of this lambda with a new type has a static of its own.
  const auto once = [rule](auto /*tag*/) -> const ShapeTable& {
    static const ShapeTable table(rule);
    return table;
  };
  switch (rule) {
    case Rule::kFreestyle:
      return once(std::integral_constant<Rule, Rule::kFreestyle>());
    case Rule::kStandard:
      return once(std::integral_constant<Rule, Rule::kStandard>());
    case Rule::kRenju:
      return once(std::integral_constant<Rule, Rule::kRenju>());
    case Rule::kCaro:
      return once(std::integral_constant<Rule, Rule::kCaro>());
    default:
      return once(std::integral_constant<Rule, Rule::kCaroExact>());
  }
}

}  // namespace fivefold
