#pragma once

#include <optional>

#include "solve/search_threads.h"
#include "solve/solution.h"

// How the threads' turns are spent on each of the Solver's questions. The game must be in progress.
namespace fivefold::solve {

// For the side to move, and its `first` move if one is given.
Solution find_outcome(SearchThreads& searchers, std::optional<Cell> first);

// None is marked as spare.
FirstMoves find_first_moves(SearchThreads& searchers);

Defences find_defences(SearchThreads& searchers);
// At most a proof that the side to move wins.
Solution find_bare_win(SearchThreads& searchers);

}  // namespace fivefold::solve
