#pragma once

#include <span>

#include "board/board.h"

namespace fivefold::solve {

// Whether the defender can surely put a stone in every row of five that is still open to the
// attacker. It looks only at boards with few empty points, since elsewhere the answer is no.
[[nodiscard]] bool is_drawn_by_blocking(const Board& board, Color attacker);

// If the side to move may hope to leave the attacker out of room: writes how much each of `replies`
// does towards that, and returns true.
bool rate_blocks(const Board& board, std::span<const Cell> replies, std::span<int> worths);

}  // namespace fivefold::solve
