#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/geometry.h"

namespace fivefold {

// What a player does: a move, or a part of an opening rule.
struct Action {
  enum class Kind : std::uint8_t { kPlace, kSwap, kKeep, kExtend, kDeclare, kOffer, kPick };

  Kind kind = Kind::kPlace;
  std::vector<Point> points = {};  // The one that is placed or picked, or the offers.
  int count = 0;                   // What is declared.

  [[nodiscard]] static Action place(Point move) { return {Kind::kPlace, {move}}; }
  // Whether a stone or a pass, which is points.front(), joins the game.
  [[nodiscard]] bool is_move() const { return kind == Kind::kPlace || kind == Kind::kPick; }
  friend bool operator==(const Action&, const Action&) = default;
};
using Actions = std::vector<Action>;

[[nodiscard]] std::string to_string(Action::Kind kind);                // "place"
[[nodiscard]] std::string to_string(const Action& action);             // "h8", "offer:j7,j9"
[[nodiscard]] std::string to_string(std::span<const Action> actions);  // "h8 swap"

// Moves as parse_points takes them, and the other actions among them. Throws InputError.
[[nodiscard]] Actions parse_actions(std::string_view text);

}  // namespace fivefold
