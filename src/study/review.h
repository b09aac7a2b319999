#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/model.h"
#include "record/game_record.h"
#include "study/choices.h"
#include "study/judgement.h"

namespace fivefold {

// Win rates are the mover's.
struct MoveReview {
  int number = 0;  // From 1.
  Point move;
  Color side = Color::kBlack;
  double win_rate_before = 0.5;     // With the best move.
  double win_rate = 0.5;            // After this one.
  std::optional<WinMethod> forced;  // How the game is won or lost after it, if it is.
  bool was_lost = false;
  MoveVerdict verdict = MoveVerdict::kBest;
  Reasons reasons;
  std::vector<Point> line;         // Best play after the move.
  std::vector<Point> better_line;  // Starts with the better move, if there is one.
  bool is_opening = false;         // See GameRecord::opening_moves.
  bool is_doubtful = false;        // Whether a longer review may well give another verdict.

  [[nodiscard]] double loss() const { return win_rate_before - win_rate; }
  [[nodiscard]] double win_rate_of(Color color) const {
    return color == side ? win_rate : 1 - win_rate;
  }
  [[nodiscard]] std::string reason() const { return reason_text(reasons, side); }
};

struct GameReview {
  std::vector<MoveReview> moves;      // The main line, as far as the end of the game.
  std::vector<ChoiceReview> choices;  // Those of its opening.
  std::size_t moves_after_end = 0;
  bool was_stopped = false;  // If so, the earlier moves had only a glance.
  double seconds = 0;
  std::optional<Result> result;  // As the record gives it.
};

struct ReviewOptions {
  // For each game. The default grows with its length.
  std::optional<double> seconds;
  // For each search, in place of a time. With one thread, the review is then always the same.
  std::optional<std::uint64_t> nodes;
  int threads = 1;
  std::shared_ptr<const Model> model = default_model();
  // The caller's flag, which any thread may set. The rest of a game in hand gets a quick look.
  const std::atomic<bool>* stop = nullptr;
};

[[nodiscard]] double default_review_seconds(std::size_t moves);

// Works from the last move to the first, so that each is judged with the rest of the game in view,
// and does so again with ever longer searches. The last time, it gives `on_move` each result.
// Throws InputError if the board is too large for the engine.
[[nodiscard]] GameReview review_game(const GameRecord& game, const ReviewOptions& options,
                                     const std::function<void(const MoveReview&)>& on_move = {});

struct ReviewedGame {
  GameRecord game;
  std::string source;
  std::optional<GameReview> review = std::nullopt;
  std::string error = {};  // Why there is no review.
};

// Fills in each review or error, sharing the threads among the games. `on_move` is called for one
// move at a time, with the index of its game.
void review_games(std::span<ReviewedGame> games, const ReviewOptions& options,
                  const std::function<void(std::size_t, const MoveReview&)>& on_move = {});

}  // namespace fivefold
