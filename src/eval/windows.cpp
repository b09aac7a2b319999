#include "eval/windows.h"

namespace fivefold::windows {
namespace {

// Walls are the largest digit, so the last bits to get a number are wall beyond the first wall.
std::array<Bits, kSides> side_examples(const std::array<std::uint8_t, 256>& numbers) {
  std::array<Bits, kSides> sides{};
  for (unsigned bits = 0; bits < numbers.size(); ++bits) sides[numbers[bits]] = bits;
  return sides;
}

}  // namespace

const std::array<std::uint32_t, kCount>& examples() {
  static const std::array<std::uint32_t, kCount> table = [] {
    std::array<std::uint32_t, kCount> windows{};
    for (const Bits before : side_examples(kSideBefore)) {
      for (const Bits after : side_examples(kSideAfter)) {
        for (Bits middle = 0; middle < 3; ++middle) {
          const Bits window = before | middle << (2 * kReach) | after << (2 * kReach + 2);
          windows[number(window)] = static_cast<std::uint32_t>(window);
        }
      }
    }
    return windows;
  }();
  return table;
}

const std::array<std::uint16_t, 1 << 16>& numbers_by_flanks() {
  static const auto numbers = [] {
    std::array<std::uint16_t, 1 << 16> table{};
    for (Bits cells = 0; cells < table.size(); ++cells) {
      table[cells] = static_cast<std::uint16_t>(number((cells & 0xFF) | (cells & 0xFF00) << 2));
    }
    return table;
  }();
  return numbers;
}

}  // namespace fivefold::windows
