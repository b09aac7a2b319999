#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/searches.h"
#include "common/console.h"

namespace fivefold {

// Prompts for a line, and returns it trimmed. Nothing means "quit" or the end of input.
[[nodiscard]] std::optional<std::string> ask(const Console& console, std::string_view prompt);

struct OpeningPlayer {
  Engine& engine;
  Level level;
  api::Budget budget;
};

// Takes the game through its opening, between the person in that seat and the engine. False if
// they quit.
[[nodiscard]] bool settle_opening(Game& game, Seat person, const OpeningPlayer& player,
                                  const Console& console);

}  // namespace fivefold
