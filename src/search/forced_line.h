#pragma once

#include <vector>

#include "board/board.h"
#include "search/table.h"

namespace fivefold {

// The search stops a line as soon as its end is certain. This plays it on toward the five, for a
// reader, as far as the table and the fours lead. The board is left as it was.
void play_out_forced_line(Board& board, const Table& table, std::vector<Cell>& line);

}  // namespace fivefold
