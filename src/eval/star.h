#pragma once

#include <array>

#include "board/cell.h"
#include "eval/windows.h"

namespace fivefold {

// The cells that see a stone, each in a slot: eight along each direction, and last its own.
struct Star {
  static constexpr int kArm = 2 * windows::kReach;
  static constexpr int kOwn = 4 * kArm;
  static constexpr int kCells = kOwn + 1;
  static constexpr int kWindows = kOwn + 4;  // Its own cell sees it in all four directions.

  static constexpr int steps(int slot) {
    return slot % kArm - windows::kReach + (slot % kArm < windows::kReach ? 0 : 1);
  }
  static constexpr Cell cell(Cell centre, int slot) {
    return slot == kOwn ? centre : centre.moved(slot / kArm, steps(slot));
  }
  // Of the cell at this offset from the stone, or -1.
  static constexpr int slot_at(int dx, int dy) {
    const int direction = dy == 0 ? 0 : dx == 0 ? 1 : dx == dy ? 2 : dx == -dy ? 3 : -1;
    const int steps = direction == 1 ? dy : dx;
    if (direction < 0 || steps < -windows::kReach || steps > windows::kReach) return -1;
    return steps == 0 ? kOwn : direction * kArm + windows::kReach + steps - (steps > 0 ? 1 : 0);
  }
};

// For the cell at an offset from a stone: the cells of the star whose messages reach it.
struct Earshot {
  constexpr Earshot(int reach, int dx, int dy) : own_slot(Star::slot_at(dx, dy)) {
    for (int direction = 0; direction < 4; ++direction) {
      const Point step = kDirections[direction];
      for (int steps = -reach; steps <= reach; ++steps) {
        const int slot = Star::slot_at(dx + steps * step.x, dy + steps * step.y);
        if (steps != 0 && slot >= 0) messages[count++] = slot * 4 + direction;
      }
    }
  }

  int own_slot;
  int count = 0;
  std::array<int, Star::kOwn> messages{};  // 4 * slot + direction
};

template <int kReach, int kDx, int kDy>
inline constexpr Earshot kEarshot(kReach, kDx, kDy);

}  // namespace fivefold
