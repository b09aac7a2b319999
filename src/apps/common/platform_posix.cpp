#include "common/platform.h"

#ifndef _WIN32

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

namespace fivefold {

std::vector<std::string> command_line(int argc, const char* const* argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int stream) { return isatty(stream) != 0; }

// Past a limit on the size of files, a write then fails with its cause.
StandardStreams::StandardStreams() { std::signal(SIGXFSZ, SIG_IGN); }
StandardStreams::~StandardStreams() = default;

}  // namespace fivefold

#endif
