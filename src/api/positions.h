#pragma once

#include <map>

#include "base/json.h"
#include "eval/model.h"
#include "game/game.h"

// What is known of a position without a search.
namespace fivefold::api {

// {"result", "line", "foul", "forbidden", "shapes", "opening"}
[[nodiscard]] Json ruling_json(const Position& position);
// The same, and {"black_player", "next"}.
[[nodiscard]] Json ruling_json(const Game& game);

// The model's probability for each legal move.
[[nodiscard]] std::map<Point, double> policy_of(const Model& model, const Position& position);

}  // namespace fivefold::api
