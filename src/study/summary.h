#pragma once

#include <optional>
#include <string>

#include "study/review.h"

// What a review says of the game as a whole, and the wording that all reports share.
namespace fivefold {

// From 0 to 100, over the moves between the prepared opening and the loss of the game, if any.
[[nodiscard]] std::optional<double> accuracy(const GameReview& review, Color side);

[[nodiscard]] int count_verdicts(const GameReview& review, Color side, MoveVerdict verdict);

// The error that put the losing side furthest behind for good; in a level game, the worst error.
// Null if no move stands out.
[[nodiscard]] const MoveReview* turning_point(const GameReview& review);

// "12. h8"
[[nodiscard]] std::string move_text(const MoveReview& move);
// "63%". Only a forced result reads 0% or 100%.
[[nodiscard]] std::string percent_text(double win_rate);
// "missed win"
[[nodiscard]] std::string verdict_text(MoveVerdict verdict);
// "Better was j9, then k10 j8 …", or nothing.
[[nodiscard]] std::string better_text(const MoveReview& move);
// " (a close call)", or nothing.
[[nodiscard]] std::string doubt_text(const MoveReview& move);
// "accuracy 87%, 2 inaccuracies, 1 blunder"
[[nodiscard]] std::string side_summary(const GameReview& review, Color side);
// A few sentences.
[[nodiscard]] std::string turning_point_text(const GameReview& review);
// What a reader should know about the review itself, a sentence each.
[[nodiscard]] std::vector<std::string> caveats(const GameReview& review);

// Black's win rate after each move, as lines of text at most `width` columns wide.
[[nodiscard]] std::string win_rate_graph(const GameReview& review, int width = 80);

}  // namespace fivefold
