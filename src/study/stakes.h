#pragma once

#include <span>

#include "study/judgement.h"

namespace fivefold {

// How many verdicts a longer look at the rivals of the last of these moves is expected to change.
// The moves follow each other, so what it finds is carried back to the earlier ones.
[[nodiscard]] double verdicts_at_stake(std::span<const Evidence> moves);

}  // namespace fivefold
