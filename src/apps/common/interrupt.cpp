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

}  // namespace

Interrupt::Interrupt() : flag_(&interrupted) {
  interrupted = false;
  previous_ = std::signal(SIGINT, on_interrupt);
}

Interrupt::~Interrupt() { std::signal(SIGINT, previous_); }

}  // namespace fivefold
