#pragma once

#include <span>

#include "record/game_record.h"

namespace fivefold {

// One tree, in which games share the moves that they start with. Where a game ends, a comment
// names its players and result. Throws InputError unless all have the same rule and size.
[[nodiscard]] GameRecord merged(std::span<const GameRecord> games);

}  // namespace fivefold
