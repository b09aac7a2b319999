#pragma once

#include "game/json.h"
#include "study/puzzles.h"
#include "study/review.h"

namespace fivefold {

// {"kind", "formations": [{"kind", "stones"}], "points", "method", "foul"}
[[nodiscard]] Json to_json(const Reason& reason);

// {"number", "move", "side", "win_rate", "win_rate_before", "forced", "verdict", "better",
// "better_line", "line", "reason", "reasons"}
[[nodiscard]] Json to_json(const MoveReview& move);

// {"source", "black", "white", "rule", "size", "result", "moves", "accuracy", "turning_point",
// "moves_after_end", "stopped", "seconds"}. Without a review, "moves" is empty and "error" follows.
[[nodiscard]] Json to_json(const ReviewedGame& entry);

// {"format": "fivefold-review", "version"}, and then the keys of the one game, or "games".
[[nodiscard]] Json to_json(std::span<const ReviewedGame> games);

// {"format": "fivefold-puzzles", "version", "puzzles": [{"position", "method", "difficulty",
// "solutions", "by_fours", "line", "source", "move"}]}
[[nodiscard]] Json to_json(const PuzzleSet& set);

}  // namespace fivefold
