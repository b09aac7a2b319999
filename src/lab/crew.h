#pragma once

#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace fivefold::lab {

// Threads that take many short steps together. Each always gets the same part of a step, so that
// sums of floats come out alike in every run.
class Crew {
 public:
  explicit Crew(int size);
  ~Crew();
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  [[nodiscard]] int size() const { return static_cast<int>(errors_.size()); }

  // Calls step(thread) on every thread, the caller's being 0, and rethrows the first exception.
  void run(const std::function<void(int thread)>& step);

  // Calls visit(index) for each index below `count`. Threads take turns at short runs of them.
  template <typename Visit>
  void for_each(int count, Visit visit) {
    constexpr int kRun = 64;
    run([&](int thread) {
      for (int first = thread * kRun; first < count; first += size() * kRun) {
        for (int index = first; index < std::min(first + kRun, count); ++index) visit(index);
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

}  // namespace fivefold::lab
