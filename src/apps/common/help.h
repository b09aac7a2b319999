#pragma once

#include <string>

#include "common/program.h"

namespace fivefold {

// "fivefold judge", or the program's name alone for its unnamed command.
[[nodiscard]] std::string full_name(const Program& program, const Command& command);

[[nodiscard]] std::string help_text(const Program& program);
[[nodiscard]] std::string help_text(const Program& program, const Command& command);

}  // namespace fivefold
