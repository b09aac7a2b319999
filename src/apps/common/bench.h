#pragma once

#include "common/command.h"

namespace fivefold {

// Both `fivefold` and `pbrain-fivefold` have it.
[[nodiscard]] Command bench_command();

}  // namespace fivefold
