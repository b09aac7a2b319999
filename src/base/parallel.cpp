#include "base/parallel.h"

namespace fivefold {

ThreadGroup::ThreadGroup(int size) : barrier_(size), errors_(size) {
  try {
    for (int thread = 1; thread < size; ++thread) {
      threads_.emplace_back([this, thread] {
        for (barrier_.arrive_and_wait(); step_ != nullptr; barrier_.arrive_and_wait()) {
          take_step(thread);
        }
      });
    }
  } catch (...) {
    // Or those that did start would wait for the others for ever.
    static_cast<void>(barrier_.arrive(size - std::ssize(threads_)));
    throw;
  }
}

ThreadGroup::~ThreadGroup() {
  step_ = nullptr;
  barrier_.arrive_and_wait();
}

void ThreadGroup::run(const std::function<void(int)>& step) {
  step_ = &step;
  barrier_.arrive_and_wait();
  take_step(0);
  for (const std::exception_ptr& error : errors_) {
    if (error) std::rethrow_exception(error);
  }
}

void ThreadGroup::take_step(int thread) {
  errors_[thread] = nullptr;
  try {
    (*step_)(thread);
  } catch (...) {
    errors_[thread] = std::current_exception();
  }
  barrier_.arrive_and_wait();
}

int core_count() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

}  // namespace fivefold
