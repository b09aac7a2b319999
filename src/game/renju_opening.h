#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <array>
#include <vector>
#include "game/position.h"

namespace fivefold {

struct RenjuOpening {
  std::string code;             // "D4": direct or indirect, and its number.
  std::string_view name;        // "Kagetsu"
  std::string_view characters;  // "花月", and after a space any other spelling.
  std::array<Point, 3> moves;

  [[nodiscard]] std::string title() const { return std::string(name) + " (" + code + ")"; }
};

// All 26, around the centre of that board.
[[nodiscard]] std::vector<RenjuOpening> renju_openings(Size size = {});

// By "kagetsu" or "花月". A code alone would be a point, so it is written "opening:d4".
[[nodiscard]] std::optional<RenjuOpening> find_renju_opening(std::string_view word, Size size = {});

// The text with the three moves in place of such a first word.
[[nodiscard]] std::string with_opening_spelt_out(std::string_view moves, Size size);

// Which of the 26 canonical openings a Renju game began with, in any orientation.
[[nodiscard]] std::optional<RenjuOpening> renju_opening(const Position& position);

}  // namespace fivefold
