#pragma once

#include <span>
#include <string>

#include <string_view>
#include "record/game_record.h"

namespace fivefold {

// All the games as one UTF-8 file. SGF holds everything that a GameRecord does.
[[nodiscard]] std::string write_sgf(std::span<const GameRecord> games);

struct GameOutline {
  GameRecord main_line;
  std::size_t tree_moves = 0;
};

// Of a file's first game. Its variations are only counted, so a fault in one goes unseen. Throws
// InputError.
[[nodiscard]] GameOutline read_sgf_outline(std::string_view bytes, std::string_view name);

}  // namespace fivefold
