#pragma once

#include <algorithm>
#include <atomic>
#include <barrier>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

#include "base/stop.h"

namespace fivefold {

// Threads that take steps together.
class ThreadGroup {
 public:
  explicit ThreadGroup(int size);
  ~ThreadGroup();
  ThreadGroup(const ThreadGroup&) = delete;
  ThreadGroup& operator=(const ThreadGroup&) = delete;

  [[nodiscard]] int size() const { return static_cast<int>(errors_.size()); }

  // Calls step(thread) on every thread, the caller's being 0, and rethrows the first exception.
  void run(const std::function<void(int thread)>& step);

  // Calls work(index, thread) for each index below `count`, started in that order and handed out
  // `chunk` at a time. Once one returns false or throws, no more chunks are started.
  template <typename Work>
  void for_each(std::uint64_t count, Work work, std::uint64_t chunk = 1) {
    std::atomic<std::uint64_t> next = 0;
    run([&](int thread) {
      try {
        for (std::uint64_t first = 0; (first = next.fetch_add(chunk)) < count;) {
          for (std::uint64_t index = first; index < std::min(first + chunk, count); ++index) {
            if (!work(index, thread)) next = count;
          }
        }
      } catch (...) {
        next = count;
        throw;
      }
    });
  }

 private:
  void take_step(int thread);

  std::barrier<> barrier_;
  const std::function<void(int)>* step_ = nullptr;  // None tells the threads to end.
  std::vector<std::exception_ptr> errors_;
  std::vector<std::jthread> threads_;
};

// The same loop, on threads of its own.
template <typename Work>
void for_each_in_parallel(std::uint64_t count, int threads, Work work) {
  ThreadGroup(static_cast<int>(std::clamp<std::uint64_t>(count, 1, threads))).for_each(count, work);
}

// The processor's cores, or 1 if that is not known.
[[nodiscard]] int core_count();

}  // namespace fivefold
