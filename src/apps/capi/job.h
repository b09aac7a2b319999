#pragma once

#include <fivefold.h>

#include <atomic>
#include <cstdint>
#include <optional>

#include "api/searches.h"
#include "base/json.h"

struct fivefold_stop {
  std::atomic<bool> is_raised;
};

namespace fivefold::capi {

// The checked limits of one call, and its way back to the caller.
class Job {
 public:
  explicit Job(const fivefold_limits* given);

  [[nodiscard]] const fivefold_limits& limits() const { return limits_; }
  [[nodiscard]] const std::atomic<bool>* stop() const {
    return limits_.stop == nullptr ? nullptr : &limits_.stop->is_raised;
  }
  // Without the clock, which only a move heeds.
  [[nodiscard]] api::Budget budget() const;
  [[nodiscard]] api::Caller caller(Engine& engine, bool has_clock = false) const {
    return {engine, stop() != nullptr || has_clock ? api::kCFunctionsThatEnd : api::kCFunctions,
            stop()};
  }
  [[nodiscard]] bool wants_progress() const { return limits_.on_progress != nullptr; }
  void report(Json progress) const;

 private:
  fivefold_limits limits_;
};

// A field of 0 is one that was not given.
template <typename Number>
[[nodiscard]] std::optional<Number> if_given(Number field) {
  return field == 0 ? std::nullopt : std::optional(field);
}

}  // namespace fivefold::capi
