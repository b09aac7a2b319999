#pragma once

#include <vector>

#include "proof/play.h"
#include "record/game_record.h"

// What of a proof is worth a person's time. Both throw InputError where it has no answer.
namespace fivefold {

// One game against a stubborn defence, if not the most stubborn.
[[nodiscard]] std::vector<Point> main_line_of(ProofPlay play);

// Every defence that needs a lemma, each position once, and a game to the five from each last one.
[[nodiscard]] GameRecord main_lines_of(const ProofPlay& play);

}  // namespace fivefold
