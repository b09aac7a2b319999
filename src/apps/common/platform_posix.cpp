#include "common/platform.h"

#ifndef _WIN32

#include <unistd.h>

#include <algorithm>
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

StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;

}  // namespace fivefold

#endif
