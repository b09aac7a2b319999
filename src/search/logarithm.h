#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "eval/evaluator.h"

// Logarithms in kLogitsPerNat units, by integers alone, so that every machine searches alike.
namespace fivefold {

inline constexpr int kCertainty = 1 << 16;

// kCertainty * exp(-logit / kLogitsPerNat).
inline constexpr auto kShares = [] {
  constexpr double kStep = 0.98449643700540840;  // exp(-1 / 64)
  static_assert(kLogitsPerNat == 64);
  std::array<std::uint16_t, 12 * kLogitsPerNat> shares{};
  double share = kCertainty - 1;
  for (std::uint16_t& entry : shares) {
    entry = static_cast<std::uint16_t>(share);
    share *= kStep;
  }
  return shares;
}();

// The weight in a softmax of a logit this far below the best.
[[nodiscard]] constexpr int share_of(int gap) {
  return kShares[std::min<int>(gap, kShares.size() - 1)];
}

// ln(value), to within 0.02, for a value of 1 or more.
[[nodiscard]] constexpr int fixed_log(unsigned value) {
  const int whole = static_cast<int>(std::bit_width(value)) - 1;
  const int fraction = static_cast<int>((std::uint64_t{value} << 8 >> whole) - 256);
  // log2(1 + f) is near f + 0.35 f (1 - f).
  const int log2 = whole * 256 + fraction + (fraction * (256 - fraction) * 89 >> 16);
  return log2 * 11357 >> 16;  // ln 2 * kLogitsPerNat / 256
}

}  // namespace fivefold
