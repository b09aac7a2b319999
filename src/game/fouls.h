#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/position.h"

// Renju's forbidden points, straight from their definition.
namespace fivefold {

struct ForbiddenPoint {
  Point point;
  Foul foul = Foul::kOverline;
  // The overline, the fours or the threes, each as its stones in order, `point` among them.
  std::vector<std::vector<Point>> shapes;
};

// Told of each point that is judged, with the count of stones on trial. It may throw: on a
// contrived board, the double threes that depend on each other are too many to follow.
using TrialObserver = std::function<void(int stones)>;

// Why Black may not play this empty point, whoever is to move. Nothing, outside Renju.
[[nodiscard]] std::optional<ForbiddenPoint> find_foul(const Position& position, Point point,
                                                      const TrialObserver& observer = {});

// All of Black's forbidden points, whoever is to move.
[[nodiscard]] std::vector<ForbiddenPoint> forbidden_points(const Position& position);

// Whether the side to move may play this point: it is empty, and no foul.
[[nodiscard]] bool is_legal(const Position& position, Point point);

}  // namespace fivefold
