#pragma once

#include "board/board.h"

namespace fivefold::solve {

// Whether the defender can surely put a stone in every row of five that is still open to the
// attacker. It looks only at boards with few empty points, since elsewhere the answer is no.
[[nodiscard]] bool is_out_of_room(const Board& board, Color attacker);

}  // namespace fivefold::solve
