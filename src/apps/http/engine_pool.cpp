#include "http/engine_pool.h"

#include <fmt/core.h>

#include "api/refusal.h"

namespace fivefold::http {
namespace {

constexpr std::size_t kSolverBytes = std::size_t{256} << 20;
// A search whose client has just left winds up in the first time, and on a loaded machine in the
// second.
constexpr std::chrono::milliseconds kUsualWait(50);
constexpr std::chrono::milliseconds kLongestWait(500);

}  // namespace

EnginePool::EnginePool(const std::shared_ptr<const Model>& model, int seats, int threads) {
  for (int i = 0; i < seats; ++i) {
    Seat& seat = *seats_.emplace_back(std::make_unique<Seat>(model));
    seat.engine.set_resources({.threads = threads, .solver_bytes = kSolverBytes});
    free_.push_back(&seat);
  }
}

void EnginePool::warm_up() {
  Limits limits;
  limits.nodes = 1000;  // Enough to touch all over the table, which is mapped lazily.
  Position position;
  position.play(position.size().centre());
  take()->analyze(position, limits);
}

std::shared_ptr<Engine> EnginePool::take() {
  std::unique_lock lock(mutex_);
  freed_.wait_for(lock, kUsualWait, [&] { return !free_.empty() && free_.back()->was_taken; });
  if (!freed_.wait_for(lock, kLongestWait, [&] { return !free_.empty(); })) {
    throw api::Refusal(
        api::Refusal::Cause::kBusy,
        fmt::format("busy: the limit of {} searches at once is reached", seats_.size()));
  }
  Seat* seat = free_.back();
  free_.pop_back();
  seat->was_taken = true;
  lock.unlock();
  return {&seat->engine, [this, seat](Engine*) {
            const std::lock_guard guard(mutex_);
            free_.push_back(seat);
            freed_.notify_all();
          }};
}

}  // namespace fivefold::http
