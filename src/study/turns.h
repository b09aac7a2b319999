#pragma once

#include <vector>

#include "record/game_record.h"

namespace fivefold {

// A move of a game, with the position before it.
struct Turn {
  Position position;
  Point move;

  [[nodiscard]] Position after() const;
};

// The main line as far as the end of the game: a five, a foul or a full board. Throws InputError
// for a record of endless passes.
[[nodiscard]] std::vector<Turn> turns_of(const GameRecord& game);

}  // namespace fivefold
