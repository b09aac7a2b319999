#pragma once

#include <array>
#include <cstdint>

#include "board/cell.h"
#include "game/rules.h"

namespace fivefold {

// The stones of every row, column and diagonal, two bits a cell, so that a window is one shift.
class Lines {
 public:
  // An empty board, walled in.
  explicit Lines(Size size) {
    words_.fill(~std::uint64_t{0});
    for (int index = 0; index < size.area(); ++index) {
      toggle(Cell::at(size.point(index)), Stone::kWall);
    }
  }

  // Puts a stone on an empty cell, or takes the same stone off again.
  void toggle(Cell cell, Stone stone) {
    for (int direction = 0; direction < 4; ++direction) {
      words_[slot(cell, direction)] ^= static_cast<std::uint64_t>(stone) << shift(cell, direction);
    }
  }

  [[nodiscard]] Stone at(Cell cell) const {
    return static_cast<Stone>(words_[slot(cell, 0)] >> shift(cell, 0) & 3);
  }

  // The line through a cell, from `behind` cells before it in the lowest bits. The line's ends are
  // joined, which is harmless since both are wall.
  [[nodiscard]] std::uint64_t window(Cell cell, int direction, int behind) const {
    return std::rotr(words_[slot(cell, direction)], shift(cell, direction) - 2 * behind);
  }

 private:
  static constexpr int kSide = Cell::kStride;

  static constexpr int slot(Cell cell, int direction) {
    switch (direction) {
      case 0:
        return cell.grid_y();
      case 1:
        return kSide + cell.grid_x();
      case 2:
        return 3 * kSide + cell.grid_x() - cell.grid_y();
      default:
        return 4 * kSide + cell.grid_x() + cell.grid_y();
    }
  }
  static constexpr int shift(Cell cell, int direction) {
    return 2 * (direction == 1 ? cell.grid_y() : cell.grid_x());
  }

  std::array<std::uint64_t, 6 * kSide> words_{};
};

}  // namespace fivefold
