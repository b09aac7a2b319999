#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace fivefold::lab {

// Calls step(thread) on each of `threads` threads until it returns false there. An exception ends
// the other threads after their current step, and is then rethrown.
template <typename Step>
void repeat_in_parallel(int threads, Step step) {
  std::atomic<bool> failed = false;
  const auto work = [&](int thread) {
    try {
      while (!failed && step(thread)) {
      }
    } catch (...) {
      failed = true;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async, work, thread));
  }
  work(0);
  for (std::future<void>& other : others) other.get();
}

[[nodiscard]] inline bool is_raised(const std::atomic<bool>* flag) {
  return flag != nullptr && *flag;
}

}  // namespace fivefold::lab
