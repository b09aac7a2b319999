#include "engine/level.h"

#include <fmt/core.h>

#include "game/error.h"

namespace fivefold {

Level parse_level(std::string_view text) {
  for (Level level{Level::kWeakest}; level.number <= Level::kStrongest; ++level.number) {
    if (text == to_string(level)) return level;
  }
  throw InputError(
      fmt::format("'{}' is not a level: use {} to {}", text, Level::kWeakest, Level::kStrongest));
}

std::string to_string(Level level) { return std::to_string(level.number); }

}  // namespace fivefold
