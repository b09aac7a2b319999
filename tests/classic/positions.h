#pragma once

#include <cstdint>
#include <string_view>

#include "base/random.h"
#include "game/notation.h"
#include "game/position.h"

namespace fivefold::classic {

// Black is to move.
inline Position set_up(std::string_view black, std::string_view white, Rule rule = Rule::kFreestyle,
                       Size size = {19, 19}) {
  Position position(size, rule);
  for (const Point point : parse_points(black)) position.set(point, Stone::kBlack);
  for (const Point point : parse_points(white)) position.set(point, Stone::kWhite);
  return position;
}

// A patch of stones anywhere on a board of any shape, under each rule in turn. The density and the
// colours' shares vary, since grades need sparse boards and fouls, overlines and caps crowded ones.
inline Position random_position(std::uint64_t seed) {
  Random random(seed);
  const int longest = random.chance(0.1) ? kMaxSide : 12;
  const Size size{random.between(kMinSide, longest), random.between(kMinSide, longest)};
  Position position(size, kRules[seed % kRules.size()]);
  const Point middle = size.point(random.below(size.area()));
  const double density = 0.1 + 0.5 * random.fraction();
  const double black_share = 0.2 + 0.7 * random.fraction();
  for (const Point offset : Size{11, 11}.points()) {
    const Point point = middle + offset - Point{5, 5};
    if (!size.contains(point) || !random.chance(density)) continue;
    const Stone stone = random.chance(black_share) ? Stone::kBlack : Stone::kWhite;
    position.set(point, random.chance(0.02) ? Stone::kWall : stone);
  }
  position.set_turn(kColors[random.below(2)]);
  return position;
}

}  // namespace fivefold::classic
