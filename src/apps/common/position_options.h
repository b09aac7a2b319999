#pragma once

#include "common/command.h"
#include "game/position.h"

namespace fivefold {

// --rule and --size.
[[nodiscard]] Options board_options();
[[nodiscard]] Position read_empty_board(const Arguments& arguments);

// Every way to give a position, board_options() among them.
[[nodiscard]] Options position_options();
// The game may be over, but no move comes after its end. Throws InputError.
[[nodiscard]] Position read_position(const Arguments& arguments, const Console& console);

// Throws InputError, saying how the game ended, if it has.
void require_in_progress(const Position& position);

}  // namespace fivefold
