#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "base/stop.h"
#include "search/analysis.h"

namespace fivefold {

// What a review may spend on a question. It is counted in nodes, so that a review can repeat, and
// a longer one starts with the very findings of a shorter one.
class Allowance {
 public:
  struct Grant {
    std::uint64_t nodes = 0;
    std::optional<double> seconds = std::nullopt;
    const std::atomic<bool>* stop = nullptr;
  };

  Allowance(std::optional<double> seconds, const std::atomic<bool>* stop)
      : seconds_(seconds), stop_(stop) {}

  void set_share(std::uint64_t nodes) { share_ = nodes; }
  [[nodiscard]] std::uint64_t share() const { return share_; }
  // Once it is spent, only enough for a glance.
  [[nodiscard]] Grant grant(double shares) const;

  [[nodiscard]] std::optional<double> seconds_left() const;
  [[nodiscard]] bool is_stopped() const { return is_raised(stop_); }
  [[nodiscard]] bool is_spent() const { return is_stopped() || seconds_left().value_or(1) <= 0; }

 private:
  Clock::time_point start_ = Clock::now();
  std::optional<double> seconds_;
  const std::atomic<bool>* stop_;
  std::uint64_t share_ = 1;
};

// One pass over a game. Each has twice the share of the one before.
struct Round {
  std::uint64_t share = 0;  // The nodes for a search on which a verdict hangs.
  bool is_last = false;
};

// With `nodes`, that is the last round's share, and the clock plays no part.
[[nodiscard]] Round first_round(std::optional<std::uint64_t> nodes);
[[nodiscard]] Round round_after(Round round, std::uint64_t nodes);
[[nodiscard]] Round round_after(Round round, double seconds_taken, double seconds_left);

}  // namespace fivefold
