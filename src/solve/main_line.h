#pragma once

#include <vector>

#include "proof/proof.h"

namespace fivefold {

// One game of a valid proof, up to and including the five. The loser takes the listed replies that
// hold out longest, not counting fours that only delay; a large proof is only sampled for them.
[[nodiscard]] std::vector<Point> main_line(const Proof& proof);

}  // namespace fivefold
