#pragma once

#include "common/command.h"
#include "lab/match/match.h"

// The conditions of play, which `match` and `tune` share.
namespace fivefold::lab {

[[nodiscard]] Options match_options();
[[nodiscard]] MatchOptions read_match_options(const Arguments& arguments);

}  // namespace fivefold::lab
