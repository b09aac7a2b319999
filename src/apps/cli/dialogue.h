#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/searches.h"
#include "common/console.h"

namespace fivefold {

// Prompts for a line, and returns it trimmed. Nothing means "quit" or the end of input.
[[nodiscard]] std::optional<std::string> ask(const Console& console, std::string_view prompt);

// Takes the game through its opening, between the person in that seat and the engine. False if
// they quit.
[[nodiscard]] bool settle_opening(Game& game, Seat person, Engine& engine,
                                  const api::Budget& budget, const Console& console);

}  // namespace fivefold
