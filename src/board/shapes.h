#pragma once

#include <cstdint>
#include <vector>

#include "board/lines.h"
#include "game/rules.h"

namespace fivefold {

// What a stone on an empty cell would make along one line. Only fives through that cell count.
enum class Shape : std::uint8_t {
  kDead,  // No room for a five.
  kOne,
  kClosedTwo,    // One stone short of a closed three.
  kOpenTwo,      // One stone short of an open three.
  kClosedThree,  // One stone short of a four.
  kOpenThree,    // One stone short of an open four.
  kFour,         // One stone short of a five.
  kOpenFour,     // A four that no single reply stops.
  kFive,
  kDoubleFour,  // These last two are fouls, and arise for Renju's Black alone.
  kOverline,
};
inline constexpr int kShapeCount = 11;

// What a stone on an empty cell would make along all four lines together. It depends on no shape
// below an open three.
enum class Threat : std::uint8_t {
  kNone,
  kThree,
  kDoubleThree,
  kFour,
  kFourThree,
  kOpenFour,  // Or two fours.
  kFive,
  kFoul,  // An overline or a double four. A double three needs Board::is_foul.
};
inline constexpr int kThreatCount = 8;

// Both colours' shapes in the four directions: a byte a direction, Black in its low half.
class Shapes {
 public:
  constexpr Shapes() = default;

  [[nodiscard]] constexpr Shape of(Color color, int direction) const {
    return static_cast<Shape>(bits_ >> (8 * direction + 4 * index_of(color)) & 15);
  }
  // One colour's four shapes, four bits each, in no particular order.
  [[nodiscard]] constexpr unsigned key(Color color) const {
    const std::uint32_t own = bits_ >> (4 * index_of(color)) & 0x0F0F0F0F;
    return (own | own >> 12) & 0xFFFF;
  }
  [[nodiscard]] constexpr std::uint8_t pair(int direction) const {
    return static_cast<std::uint8_t>(bits_ >> (8 * direction));
  }
  // With one direction replaced by an entry of a ShapeTable.
  [[nodiscard]] constexpr Shapes with(int direction, std::uint8_t pair) const {
    return Shapes((bits_ & ~(0xFFU << (8 * direction))) | std::uint32_t{pair} << (8 * direction));
  }

  friend constexpr bool operator==(Shapes, Shapes) = default;

 private:
  explicit constexpr Shapes(std::uint32_t bits) : bits_(bits) {}
  std::uint32_t bits_ = 0;
};

// One rule's shapes and threats, derived from its definition of a win. The scheme follows Rapfi's.
class ShapeTable {
 public:
  // Built at first use, since start-up is on the match clock.
  static const ShapeTable& of(Rule rule);

  // How far a stone affects shapes: a fifth cell shows overlines and caps.
  static constexpr int reach(Rule rule) { return rule == Rule::kFreestyle ? 4 : 5; }

  // Both colours' shapes for the middle of a window of 2 * reach + 1 cells, as Lines gives it.
  [[nodiscard]] static std::uint8_t pair(const std::uint8_t* pairs, std::uint64_t window,
                                         int reach) {
    const unsigned half = (1U << (2 * reach)) - 1;
    return pairs[(window & half) | (window >> 2 & half << (2 * reach))];
  }
  [[nodiscard]] const std::uint8_t* pairs() const { return pairs_.data(); }
  [[nodiscard]] Shape shape(Color color, std::uint64_t window) const {
    return Shapes().with(0, pair(pairs(), window, reach_)).of(color, 0);
  }
  [[nodiscard]] Shapes shapes(const Lines& lines, Cell cell) const {
    Shapes shapes;
    for (int direction = 0; direction < 4; ++direction) {
      shapes = shapes.with(direction, pair(pairs(), lines.window(cell, direction, reach_), reach_));
    }
    return shapes;
  }

  [[nodiscard]] Threat threat(Color color, Shapes shapes) const {
    return threats_[index_of(color)][shapes.key(color)];
  }

 private:
  explicit ShapeTable(Rule rule);

  int reach_;
  std::vector<std::uint8_t> pairs_;
  std::array<const Threat*, 2> threats_{};
};

}  // namespace fivefold
