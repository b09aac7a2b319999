#pragma once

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

// Why Black may not play this empty point, whoever is to move. Nothing, outside Renju.
[[nodiscard]] std::optional<ForbiddenPoint> find_foul(const Position& position, Point point);

// All of Black's forbidden points, whoever is to move.
[[nodiscard]] std::vector<ForbiddenPoint> forbidden_points(const Position& position);

// Whether the side to move may play this point: it is empty, and no foul.
[[nodiscard]] bool is_legal(const Position& position, Point point);

}  // namespace fivefold
