#pragma once

#include <optional>

#include "solve/solution.h"
#include "solve/team.h"

// How a team's turns are spent on each of the Solver's questions. The game must be in progress.
namespace fivefold::solve {

// For the side to move, and its `first` move if one is given.
Solution find_outcome(Team& team, std::optional<Cell> first);

Defences find_defences(Team& team);

}  // namespace fivefold::solve
