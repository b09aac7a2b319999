#pragma once

#include <iosfwd>

#include <optional>
#include <string>
#include "engine/engine.h"

namespace fivefold {

// Answers a manager until END or the end of input. This thread keeps reading while another
// searches, so that a search can be stopped.
void speak_protocol(Engine& engine, Level level, std::istream& input, std::ostream& output,
                    const std::optional<std::string>& book = std::nullopt);

}  // namespace fivefold
