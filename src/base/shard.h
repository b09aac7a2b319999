#pragma once

#include <cstdint>

namespace fivefold {

// One of `count` parts of a run, from 1. It has every count-th piece of the work.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  [[nodiscard]] bool holds(std::uint64_t number) const { return number % count == index - 1; }
  // How many of the numbers below `total` it holds.
  [[nodiscard]] std::uint64_t share_of(std::uint64_t total) const {
    return (total + count - index) / count;
  }
};

}  // namespace fivefold
