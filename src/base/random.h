#pragma once

#include <cstdint>

namespace fivefold {

// SplitMix64's finaliser (Steele, Lea and Flood): spreads any number over all 64 bits.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL;
  return value ^ (value >> 31);
}

// A seeded generator that gives the same numbers everywhere, which <random>'s distributions do not.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15ULL); }
  // From 0 to count - 1.
  constexpr int below(int count) { return static_cast<int>(((next() >> 32) * count) >> 32); }
  // From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  // From 0 to just under 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  constexpr bool chance(double probability) { return fraction() < probability; }

 private:
  std::uint64_t state_;
};

}  // namespace fivefold
