#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>

#include "base/stop.h"
#include "solve/solution.h"

namespace fivefold::solve {

// Unwinds a search from any depth. What it has stored so far stays true.
struct OutOfBudget : std::exception {};

// The limits of one call, shared by its threads.
class Budget {
 public:
  explicit Budget(const SolveOptions& options) : options_(options) {}

  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - options_.start).count();
  }
  [[nodiscard]] bool is_spent() const {
    return is_raised(options_.stop) || (options_.nodes && nodes() >= *options_.nodes) ||
           (options_.seconds && seconds() >= *options_.seconds);
  }

  void add(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }

  // Calls the threads back once one of them has the answer.
  void set_recalled(bool recalled) { recalled_ = recalled; }
  [[nodiscard]] bool is_recalled() const { return recalled_; }

 private:
  const SolveOptions& options_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> recalled_ = false;
};

}  // namespace fivefold::solve
