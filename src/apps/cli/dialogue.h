#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/console.h"
#include "engine/engine.h"

namespace fivefold {

// Prompts for a line, and returns it trimmed. Nothing means "quit" or the end of input.
[[nodiscard]] std::optional<std::string> ask(const Console& console, std::string_view prompt);

// Settles a Swap2 opening on the empty `position`, with the person or the engine placing the first
// three stones. Returns the person's colour, or nothing if they quit.
[[nodiscard]] std::optional<Color> negotiate_swap2(Position& position, bool person_opens,
                                                   Engine& engine, double seconds,
                                                   const Console& console);

}  // namespace fivefold
