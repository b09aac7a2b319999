#pragma once

#include <optional>
#include <span>

#include "proof/proof.h"

namespace fivefold::api {

// The winner's next move, after these moves from the proof's position. Nothing if the loser is to
// move. Throws InputError if the winner has left the proof, or the proof has no answer.
[[nodiscard]] std::optional<Point> proof_answer(const Proof& proof, std::span<const Point> moves);

}  // namespace fivefold::api
