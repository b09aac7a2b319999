#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "eval/model.h"
#include "game/position.h"

namespace fivefold {

struct BenchmarkOptions {
  int threads = 1;
  // For each position and thread.
  std::uint64_t nodes = 200'000;
  const std::atomic<bool>* stop = nullptr;
};

struct BenchmarkResult {
  // With one thread, a signature of the search and the model: the same on every machine.
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::string simd;
  int threads = 1;
  std::string model;

  [[nodiscard]] std::uint64_t nodes_per_second() const {
    return seconds > 0 ? static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds) : 0;
  }
};

// Undecided positions under every rule, mostly from the middle game.
[[nodiscard]] std::vector<Position> benchmark_positions();

// Searches each of them from an empty table.
[[nodiscard]] BenchmarkResult run_benchmark(const std::shared_ptr<const Model>& model,
                                            const BenchmarkOptions& options);

}  // namespace fivefold
