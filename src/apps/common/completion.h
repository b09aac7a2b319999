#pragma once

#include <string>
#include <string_view>

#include "common/program.h"

namespace fivefold {

// Throws InputError unless the shell is bash, zsh or fish.
[[nodiscard]] std::string completion_script(const Program& program, std::string_view shell);

}  // namespace fivefold
