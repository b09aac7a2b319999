#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/position.h"

// The rows of stones that players have names for, found straight from the rules.
namespace fivefold {

struct Formation {
  // Weakest first.
  enum class Kind : std::uint8_t {
    kOpenTwo,      // One move from an open three.
    kClosedThree,  // One move from a four.
    kOpenThree,    // One move from an open four.
    kFour,         // One move from a five.
    kOpenFour,     // A four that no block stops.
    kFive,
  };

  Kind kind = Kind::kOpenTwo;
  std::vector<Point> stones;  // In order along their line.

  [[nodiscard]] bool is_four() const { return kind == Kind::kFour || kind == Kind::kOpenFour; }
  [[nodiscard]] bool is_forcing() const { return kind >= Kind::kOpenThree; }

  friend bool operator==(const Formation&, const Formation&) = default;
};
using Formations = std::vector<Formation>;

// All three lists have the strongest first.
[[nodiscard]] Formations formations_of(const Position& position, Color color);
// Those that the side to move makes with this move: at most one in each direction.
[[nodiscard]] Formations formations_made(const Position& position, Point move);
// The opponent's that this move stands in line with, and weakens.
[[nodiscard]] Formations formations_blocked(const Position& position, Point move);

// Where one more stone of this colour wins.
[[nodiscard]] std::vector<Point> five_points(const Position& position, Color color);

[[nodiscard]] std::string to_string(Formation::Kind kind);  // "open-three"

}  // namespace fivefold
