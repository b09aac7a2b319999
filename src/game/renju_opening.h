#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/position.h"

namespace fivefold {

struct RenjuOpening {
  std::string code;       // "D4": direct or indirect, and its number.
  std::string_view name;  // "Kagetsu"
};

// Which of the 26 canonical openings a Renju game began with, in any orientation.
[[nodiscard]] std::optional<RenjuOpening> renju_opening(const Position& position);

}  // namespace fivefold
