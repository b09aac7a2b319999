#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "game/rules.h"

// Numbers the windows of nine cells, the network's inputs. A window and its reflection share a
// number, and whatever lies beyond a wall is wall.
namespace fivefold::windows {

inline constexpr int kReach = 4;
inline constexpr int kLength = 2 * kReach + 1;
inline constexpr int kSides = 81 + 27 + 9 + 3 + 1;
inline constexpr int kCount = kSides * (kSides + 1) / 2 * 3;

// The cells of a window, two bits each, from the lowest, as Lines gives them.
using Bits = std::uint64_t;
inline constexpr Bits kMask = (Bits{1} << (2 * kLength)) - 1;

[[nodiscard]] constexpr Stone stone_at(Bits window, int index) {
  return static_cast<Stone>(window >> (2 * index) & 3);
}

// Numbers the four cells on one side of the middle, read outwards.
constexpr std::array<std::uint8_t, 256> number_sides(bool lowest_first) {
  std::array<std::uint8_t, 256> numbers{};
  for (unsigned bits = 0; bits < numbers.size(); ++bits) {
    int number = 0;
    for (int i = 0; i < kReach; ++i) {
      const Stone stone = stone_at(bits, lowest_first ? i : kReach - 1 - i);
      if (stone == Stone::kWall) break;
      number = 3 * number + static_cast<int>(stone) + 1;
    }
    numbers[bits] = static_cast<std::uint8_t>(number);
  }
  return numbers;
}
inline constexpr std::array<std::uint8_t, 256> kSideBefore = number_sides(false);
inline constexpr std::array<std::uint8_t, 256> kSideAfter = number_sides(true);

// The middle cell must not be a wall. Higher bits are ignored.
[[nodiscard]] constexpr int number(Bits window) {
  const unsigned before = kSideBefore[window & 0xFF];
  const unsigned after = kSideAfter[window >> (2 * kReach + 2) & 0xFF];
  const unsigned high = std::max(before, after);
  const unsigned pair = high * (high + 1) / 2 + std::min(before, after);
  return static_cast<int>(pair * 3 + (window >> (2 * kReach) & 3));
}

[[nodiscard]] constexpr Bits with_colors_swapped(Bits window) {
  constexpr Bits kLowBits = 0x5555555555555555;
  return (window & kLowBits) << 1 | (window >> 1 & kLowBits);
}

[[nodiscard]] constexpr bool has_stone(Bits window) {
  return ((window ^ with_colors_swapped(window)) & kMask) != 0;
}

// The cells of a window but its middle one.
[[nodiscard]] constexpr unsigned flanks(Bits window) {
  return (window & 0xFF) | (window >> 2 & 0xFF00);
}
// By a window's flanks, its number less the stone in its middle: `number` in one look-up.
[[nodiscard]] const std::array<std::uint16_t, 1 << 16>& numbers_by_flanks();

// One window of each number, with nothing but wall beyond a wall.
[[nodiscard]] const std::array<std::uint32_t, kCount>& examples();

}  // namespace fivefold::windows
