#pragma once

#include <string>
#include <vector>

#include "common/command.h"

namespace fivefold {

struct Program {
  std::string name;
  std::string help;
  // A command with an empty name runs when no other is named.
  std::vector<Command> commands;
};

// Parses the words after the program's name and runs the command. Handles --help, --version and
// errors, and returns the exit status.
[[nodiscard]] int run_program(const Program& program, std::vector<std::string> words,
                              const Console& console);

// The whole of a `main`.
[[nodiscard]] int run_program(const Program& program, int argc, const char* const* argv);

}  // namespace fivefold
