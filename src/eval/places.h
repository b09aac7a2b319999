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

  explicit Places(Size size) : size_(size) {
    for (const Point p : size.points()) {
      const int corner =
          std::min(p.y, size.height - 1 - p.y) * kSpan + std::min(p.x, size.width - 1 - p.x);
      edges_[Cell::at(p).index()] = kTable[kMiddle + corner];
    }
  }

  [[nodiscard]] Size size() const { return size_; }

  // Either move may be Cell::none(), which counts as the cell's own place.
  void follow(Cell last, Cell own_last) {
    last_ = places_around(last);
    own_last_ = places_around(own_last);
  }

  [[nodiscard]] std::array<int, 3> of(Cell cell) const {
    return {last_[offset(cell)], kPerKind + own_last_[offset(cell)],
            2 * kPerKind + edges_[cell.index()]};
  }

 private:
  static constexpr int kSpan = 2 * Cell::kStride;
  static constexpr int kMiddle = Cell::kStride * kSpan + Cell::kStride;

  // The place of each offset from kMiddle, and then zeros for a missing move.
  static constexpr auto kTable = [] {
    std::array<std::uint8_t, (kSpan + Cell::kStride) * kSpan> table{};
    const auto distance = [](int offset) { return std::min(std::max(offset, -offset), kFar); };
    for (int i = 0; i < kSpan * kSpan; ++i) {
      const int dx = distance(i % kSpan - Cell::kStride);
      const int dy = distance(i / kSpan - Cell::kStride);
      table[i] = static_cast<std::uint8_t>(std::max(dx, dy) * (kFar + 1) + std::min(dx, dy));
    }
    return table;
  }();

  static int offset(Cell cell) { return cell.index() + (cell.index() & -Cell::kStride); }

  static const std::uint8_t* places_around(Cell move) {
    if (move == Cell::none()) return &kTable[kSpan * kSpan];
    return &kTable[kMiddle - offset(move)];
  }

  Size size_;
  const std::uint8_t* last_ = places_around(Cell::none());
  const std::uint8_t* own_last_ = last_;
  std::array<std::uint8_t, Cell::kCount> edges_{};
};

}  // namespace fivefold
