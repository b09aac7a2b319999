#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "board/cell.h"

namespace fivefold {

// The policy has three biases for a move: by its place beside the last move, beside the mover's own
// last move, and between the edges. A place is two distances, up to symmetry.
class Places {
 public:
  static constexpr int kFar = 7;
  static constexpr int kPerKind = (kFar + 1) * (kFar + 1);
  static constexpr int kCount = 3 * kPerKind;

  // Either move may be Cell::none(), which counts as the cell's own place.
  Places(Size size, Cell last, Cell own_last)
      : size_(size), last_(places_around(last)), own_last_(places_around(own_last)) {}

  [[nodiscard]] std::array<int, 3> of(Cell cell) const {
    const Point p = cell.point();
    const int offset = p.y * kSpan + p.x;
    const int corner =
        std::min(p.y, size_.height - 1 - p.y) * kSpan + std::min(p.x, size_.width - 1 - p.x);
    return {last_[offset], kPerKind + own_last_[offset], 2 * kPerKind + kTable[kMiddle + corner]};
  }

 private:
  static constexpr int kSpan = 2 * Cell::kMaxSide;
  static constexpr int kMiddle = Cell::kMaxSide * kSpan + Cell::kMaxSide;

  // The place of each offset from kMiddle, and then zeros for a missing move.
  static constexpr auto kTable = [] {
    std::array<std::uint8_t, (kSpan + Cell::kMaxSide) * kSpan> table{};
    const auto distance = [](int offset) { return std::min(std::max(offset, -offset), kFar); };
    for (int i = 0; i < kSpan * kSpan; ++i) {
      const int dx = distance(i % kSpan - Cell::kMaxSide);
      const int dy = distance(i / kSpan - Cell::kMaxSide);
      table[i] = static_cast<std::uint8_t>(std::max(dx, dy) * (kFar + 1) + std::min(dx, dy));
    }
    return table;
  }();

  static const std::uint8_t* places_around(Cell move) {
    if (move == Cell::none()) return &kTable[kSpan * kSpan];
    return &kTable[kMiddle - move.point().y * kSpan - move.point().x];
  }

  Size size_;
  const std::uint8_t* last_;
  const std::uint8_t* own_last_;
};

}  // namespace fivefold
