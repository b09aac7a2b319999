#pragma once

#include <atomic>

namespace fivefold {

// While one lives, Ctrl-C raises a flag, so that the work can stop with its best result so far.
// Another Ctrl-C, a moment later, ends the process. One at a time.
class Interrupt {
 public:
  Interrupt();
  ~Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;

  // For Limits::stop.
  [[nodiscard]] const std::atomic<bool>* flag() const { return flag_; }
  [[nodiscard]] bool raised() const { return *flag_; }

 private:
  const std::atomic<bool>* flag_;
  void (*previous_)(int);
};

}  // namespace fivefold
