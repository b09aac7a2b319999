#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/position.h"

namespace fivefold::lab {

struct Variant {
  Rule rule = Rule::kFreestyle;
  Size size;

  friend bool operator==(const Variant&, const Variant&) = default;
};

// Variants that take turns: "freestyle:15:3,renju:15" gives three of the first and one of the
// second. Throws InputError.
[[nodiscard]] std::vector<Variant> parse_mix(std::string_view text);

[[nodiscard]] std::string mix_text(const std::vector<Variant>& mix);

// 1 for a win, a half for a draw.
[[nodiscard]] constexpr double points_for(Color color, Result result) {
  return result == Result::kDraw ? 0.5 : result == win_for(color) ? 1 : 0;
}

// Throws InputError if a move is impossible, or comes after the end of the game.
[[nodiscard]] Position position_of(Variant variant, const std::vector<Point>& moves);

}  // namespace fivefold::lab
