#pragma once

#include <string_view>

#include "game/notation.h"
#include "game/position.h"

namespace fivefold {

inline Position played(std::string_view moves, Rule rule = Rule::kFreestyle, Size size = {}) {
  Position position(size, rule);
  for (const Point move : parse_points(moves)) position.play(move);
  return position;
}

inline Position set_up(std::string_view black, std::string_view white, Rule rule = Rule::kFreestyle,
                       Color turn = Color::kBlack) {
  Position position({}, rule);
  for (const Point point : parse_points(black)) position.set(point, Stone::kBlack);
  for (const Point point : parse_points(white)) position.set(point, Stone::kWhite);
  position.set_turn(turn);
  return position;
}

// Every point taken, and no five.
inline Position full_board(Size size = {}) {
  Position position(size);
  for (const Point point : size.points()) {
    position.set(point, stone_of(kColors[(point.x / 2 + point.y) % 2]));
  }
  return position;
}

}  // namespace fivefold
