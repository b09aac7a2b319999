#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "game/referee.h"

namespace fivefold {

// Keeps its keys in the order written. Include <nlohmann/json.hpp> to use one.
using Json = nlohmann::ordered_json;

// ["h8", "i9"]
[[nodiscard]] Json to_json(std::span<const Point> points);

// {"rule", "size", "black", "white", "turn"}
[[nodiscard]] Json to_json(const Position& position);

// {"result", "line", "foul", "forbidden"}
[[nodiscard]] Json to_json(const Verdict& verdict, std::span<const ForbiddenPoint> forbidden);

}  // namespace fivefold
