#pragma once

#include <string>

#include "common/program.h"

namespace fivefold {

// In roff, for section 1.
[[nodiscard]] std::string man_page(const Program& program);

}  // namespace fivefold
