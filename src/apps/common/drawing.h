#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "game/notation.h"
#include "game/position.h"

namespace fivefold {

enum class Ink : std::uint8_t { kPlain, kFaint, kRed, kGreen, kYellow, kBlue, kMagenta, kCyan };

// The text in that ink if `color`, else as it is.
[[nodiscard]] std::string paint(std::string_view text, Ink ink, bool color);

struct Mark {
  std::string label;      // ASCII, in place of the stone or dot. Empty keeps them.
  Ink ink = Ink::kPlain;  // kPlain keeps their colour.
};
using Marks = std::map<Point, Mark>;

// The board with its coordinates: X for Black, O for White, # for a dead stone, and the last move
// in brackets. Columns widen to fit the longest label.
[[nodiscard]] std::string draw_board(const Position& position, bool color, const Marks& marks = {});

// Black's forbidden points as a red "!", and the winning line in green.
[[nodiscard]] Marks referee_marks(const Position& position);

// One sentence: whose move it is, or how the game ended.
[[nodiscard]] std::string describe_state(const Position& position);

}  // namespace fivefold
