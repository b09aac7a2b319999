#include "engine/level.h"

#include <fmt/core.h>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {

Level parse_level(std::string_view text) {
  if (lower_case(text) == to_string(Level{Level::kClassic})) return {Level::kClassic};
  for (Level level{Level::kWeakest}; level.number <= Level::kStrongest; ++level.number) {
    if (text == to_string(level)) return level;
  }
  throw InputError(fmt::format("'{}' is not a level: use {} to {}, or classic", text,
                               Level::kWeakest, Level::kStrongest));
}

std::string to_string(Level level) {
  return level.is_classic() ? "classic" : std::to_string(level.number);
}

}  // namespace fivefold
