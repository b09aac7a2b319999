#include "common/interrupt.h"

#include <chrono>
#include <csignal>

namespace fivefold {
namespace {

using Moment = std::chrono::steady_clock::time_point;

// A signal handler can reach nothing but globals.
std::atomic<bool> interrupted;
std::atomic<Moment> first_interrupt;

void on_interrupt(int number) {
  // Wrappers such as `timeout` deliver one Ctrl-C twice: to the process and to its group.
  constexpr std::chrono::milliseconds kEcho(500);
  std::signal(number, on_interrupt);  // Windows forgets a handler each time that it calls it.
  const Moment now = std::chrono::steady_clock::now();
  if (!interrupted) {
    first_interrupt = now;
    interrupted = true;
  } else if (now - first_interrupt.load() > kEcho) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

#ifdef _WIN32
std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGBREAK}; }
std::vector<int> pipe_signals() { return {}; }
#else
std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGHUP}; }
std::vector<int> pipe_signals() { return {SIGPIPE}; }
#endif

const std::atomic<bool>* lowered_flag() {
  interrupted = false;
  return &interrupted;
}

}  // namespace

SignalScope::SignalScope(const std::vector<int>& signals, Handler handler) {
  for (const int number : signals) {
    const Handler previous = std::signal(number, handler);
    // A shell ignores SIGINT for a job in the background, where `kill -INT` should still work.
    if (previous == SIG_IGN && number != SIGINT) std::signal(number, SIG_IGN);
    previous_.emplace_back(number, previous);
  }
}

SignalScope::~SignalScope() {
  for (const auto& [number, handler] : previous_) std::signal(number, handler);
}

Interrupt::Interrupt() : flag_(lowered_flag()), scope_(ending_signals(), on_interrupt) {}

PipeShield::PipeShield() : SignalScope(pipe_signals(), SIG_IGN) {}

}  // namespace fivefold
