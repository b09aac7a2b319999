#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "solve/cache.h"
#include "solve/node_table.h"
#include "solve/strategy.h"

namespace fivefold::solve {

// All that the threads of one call know together, within one limit of memory.
class Memory {
 public:
  void reset(std::size_t max_bytes);
  // Readies it for more than one thread.
  void share();

  [[nodiscard]] bool needs_collecting() const { return strategies->bytes() > strategy_bytes_; }
  // Frees the strategies that the table no longer needs. Pointers held elsewhere become void.
  void collect();

  // How many threads are in a position, or in another of the same slot.
  std::atomic<int>& visitors(std::uint64_t hash) { return visitors_[hash % visitors_.size()]; }

  NodeTable table;
  std::unique_ptr<StrategyStore> strategies;
  Cache vcf_failures;
  Cache checked_strategies;

 private:
  std::array<std::atomic<int>, 1 << 12> visitors_{};
  std::size_t strategy_bytes_ = 0;
};

}  // namespace fivefold::solve
