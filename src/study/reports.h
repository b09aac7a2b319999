#pragma once

#include <span>
#include <string>

#include "study/puzzles.h"
#include "study/review.h"

namespace fivefold {

// The record with all that it held, and a comment on each move. Each error also gets SGF's mark for
// it, and the better line as a variation.
[[nodiscard]] GameRecord annotated(const GameRecord& game, const GameReview& review);

// Both leave out the games that have no review. The page needs no other file, and has no script.
[[nodiscard]] std::string review_sgf(std::span<const ReviewedGame> games);
[[nodiscard]] std::string review_html(std::span<const ReviewedGame> games);

// A game for each puzzle: the position as a set-up, then the solution, with the other winning first
// moves as variations.
[[nodiscard]] std::string puzzles_sgf(std::span<const Puzzle> puzzles);
// A page of diagrams, with the solutions folded away.
[[nodiscard]] std::string puzzles_html(std::span<const Puzzle> puzzles);

}  // namespace fivefold
