#include "lab/crew.h"

namespace fivefold::lab {

Crew::Crew(int size) : barrier_(size), errors_(size) {
  for (int thread = 1; thread < size; ++thread) {
    threads_.emplace_back([this, thread] {
      for (barrier_.arrive_and_wait(); step_ != nullptr; barrier_.arrive_and_wait()) {
        take_step(thread);
      }
    });
  }
}

Crew::~Crew() {
  step_ = nullptr;
  barrier_.arrive_and_wait();
}

void Crew::run(const std::function<void(int)>& step) {
  step_ = &step;
  barrier_.arrive_and_wait();
  take_step(0);
  for (const std::exception_ptr& error : errors_) {
    if (error) std::rethrow_exception(error);
  }
}

void Crew::take_step(int thread) {
  errors_[thread] = nullptr;
  try {
    (*step_)(thread);
  } catch (...) {
    errors_[thread] = std::current_exception();
  }
  barrier_.arrive_and_wait();
}

}  // namespace fivefold::lab
