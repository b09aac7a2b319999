#pragma once

#include <span>

#include "base/json.h"
#include "game/game.h"
#include "game/referee.h"

namespace fivefold {

// ["h8", "i9"]
[[nodiscard]] Json to_json(std::span<const Point> points);

// {"black_player", "next": {"player", "actions", "in_opening", "square", "count", "offers"}}
[[nodiscard]] Json turn_json(const Game& game);

// {"rule", "size", "black", "white", "turn"}
[[nodiscard]] Json to_json(const Position& position);

// {"result", "line", "foul", "forbidden"}
[[nodiscard]] Json to_json(const Verdict& verdict, std::span<const ForbiddenPoint> forbidden);

}  // namespace fivefold
