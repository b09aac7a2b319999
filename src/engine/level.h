#pragma once

#include <string>
#include <string_view>

namespace fivefold {

// How well the engine plays.
struct Level {
  static constexpr int kWeakest = 1;
  static constexpr int kStrongest = 10;
  // Outside the ladder: FS05's player, which searches nothing.
  static constexpr int kClassic = 0;

  int number = kStrongest;

  [[nodiscard]] constexpr bool is_classic() const { return number == kClassic; }
  [[nodiscard]] constexpr bool is_full_strength() const { return number == kStrongest; }
  friend constexpr bool operator==(Level, Level) = default;
};

// Throws InputError.
[[nodiscard]] Level parse_level(std::string_view text);
[[nodiscard]] std::string to_string(Level level);

}  // namespace fivefold
