#pragma once

#include <string>

#include "common/program.h"

namespace fivefold {

// "fivefold judge", or the program's name alone for its unnamed command.
[[nodiscard]] std::string full_name(const Program& program, const Command& command);

// "--time S", "FILE..."
[[nodiscard]] std::string spelling(const Option& option);
// "fivefold verify FILE [OPTIONS]"
[[nodiscard]] std::string usage(const Program& program, const Command& command);
[[nodiscard]] std::string summary(const Command& command);

// What every program takes in place of a command.
[[nodiscard]] Options program_options();

}  // namespace fivefold
