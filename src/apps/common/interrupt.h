#pragma once

#include <atomic>
#include <utility>
#include <vector>

namespace fivefold {

// Gives signals a handler for as long as it lives. One that is ignored, as under nohup, stays so.
class SignalScope {
 public:
  using Handler = void (*)(int);

  SignalScope(const std::vector<int>& signals, Handler handler);
  ~SignalScope();
  SignalScope(const SignalScope&) = delete;
  SignalScope& operator=(const SignalScope&) = delete;

 private:
  std::vector<std::pair<int, Handler>> previous_;
};

// While one lives, Ctrl-C, SIGTERM and SIGHUP raise a flag, so that the work can stop with its best
// result so far. Another, a moment later, ends the process. One at a time.
class Interrupt {
 public:
  Interrupt();

  // For Limits::stop.
  [[nodiscard]] const std::atomic<bool>* flag() const { return flag_; }
  [[nodiscard]] bool raised() const { return *flag_; }

 private:
  const std::atomic<bool>* flag_;
  SignalScope scope_;
};

// While one lives, a closed pipe does not end the process, which may have a file to write.
class PipeShield : SignalScope {
 public:
  PipeShield();
};

}  // namespace fivefold
