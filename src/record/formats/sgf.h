#pragma once

#include <span>
#include <string>

#include "record/game_record.h"

namespace fivefold {

// All the games as one UTF-8 file. SGF holds everything that a GameRecord does.
[[nodiscard]] std::string write_sgf(std::span<const GameRecord> games);

}  // namespace fivefold
