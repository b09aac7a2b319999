#pragma once

#include <optional>

#include "game/json.h"
#include "game/position.h"

namespace fivefold::classic {

struct ThreatsQuery {
  std::optional<Point> explained;
  // Adds the windows that give nothing to any map: a few thousand on an open board.
  bool all_windows = false;
};

// {"black", "white", "windows", "best_sums", "classic_move", "explain"}, as docs/classic.md
// describes them. Throws InputError unless the explained point is empty.
[[nodiscard]] Json threats_json(const Position& position, const ThreatsQuery& query = {});

}  // namespace fivefold::classic
