#pragma once

#include <algorithm>
#include <string>

#include "base/random.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {

// Random stones packed into a box, with no five: sparse boards hold few threats and fouls.
// `black_share` is the chance that a stone is Black's.
inline Position crowded_position(Size size, Rule rule, Random& random, int stones,
                                 double black_share = 0.5) {
  Position position(size, rule);
  const Size box{std::min(size.width, 9), std::min(size.height, 9)};
  const Point corner{random.between(0, size.width - box.width),
                     random.between(0, size.height - box.height)};
  for (int i = 0; i < stones; ++i) {
    const Point point = corner + box.point(random.below(box.area()));
    const Color color = random.chance(black_share) ? Color::kBlack : Color::kWhite;
    if (position.is_empty(point) && winning_run_through(position, point, color).empty()) {
      position.set(point, stone_of(color));
    }
  }
  position.set_turn(kColors[random.below(2)]);
  return position;
}

// The options that set up this position on the command line, to replay a failure.
inline std::string set_up_options(const Position& position) {
  return "--rule " + to_string(position.rule()) + " --size " + to_string(position.size()) +
         " --black '" + to_string(position.points_with(Stone::kBlack)) + "' --white '" +
         to_string(position.points_with(Stone::kWhite)) + "' --turn " + to_string(position.turn());
}

}  // namespace fivefold
