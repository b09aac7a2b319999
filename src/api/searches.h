#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "api/defaults.h"
#include "base/json.h"
#include "book/growing.h"
#include "book/proving/prover.h"
#include "engine/engine.h"
#include "proof/verifier.h"
#include "study/puzzles.h"
#include "study/review.h"

// The operations that take time, on plain requests. All throw InputError for one that they refuse.
namespace fivefold::api {

inline constexpr int kDeepest = 200;
inline constexpr int kMostLines = kMaxSide * kMaxSide;

// The tightest limit ends the work.
struct Budget {
  std::optional<double> seconds = std::nullopt;
  std::optional<std::uint64_t> nodes = std::nullopt;
  std::optional<int> depth = std::nullopt;
  std::optional<double> clock_seconds = std::nullopt;
  double increment_seconds = 0;
};

// Who asks, and what they lend for one call.
struct Caller {
  Engine& engine;
  const Defaults& defaults;
  const std::atomic<bool>* stop = nullptr;
  std::optional<double> longest_seconds = std::nullopt;  // Whatever the request says.
};

// Throws unless the engine can play on the board, and the game goes on.
void require_open(const Position& position);

struct ProvedAnalysis {
  Analysis analysis;
  std::vector<bool> proved;  // For each line.
};
[[nodiscard]] ProvedAnalysis analyze(const Caller& caller, const Position& position,
                                     const Budget& budget, int lines,
                                     const Observer& observer = {});

struct GameAnalysis {
  ProvedAnalysis lines;          // As if no choice were left.
  std::optional<Advice> advice;  // In an opening.
};
[[nodiscard]] GameAnalysis analyze(const Caller& caller, const Game& game, const Budget& budget,
                                   int lines, const Observer& observer = {});
// The analysis, with "action", and in an opening the rest of the advice.
[[nodiscard]] Json to_json(const GameAnalysis& analysis);

// Without a level, the best and not a varied choice. Throws unless the game is in its opening.
[[nodiscard]] Advice advise(const Caller& caller, const Game& game, std::optional<Level> level,
                            const Budget& budget);

[[nodiscard]] Choice choose_move(const Caller& caller, const Position& position, Level level,
                                 const Budget& budget, const Observer& observer = {});
[[nodiscard]] OpeningChoice choose_opening(const Caller& caller, const Game& game,
                                           const Budget& budget);
[[nodiscard]] Balanced balance(const Caller& caller, const Position& position, int count,
                               const Budget& budget);

struct SolveRequest {
  Position position;
  std::optional<SolveMode> mode;
  Budget budget;
  std::optional<Point> first = std::nullopt;  // Not for defences.
  std::function<void(const SolveProgress&)> on_progress = {};
  bool is_shortest = false;  // A win by fours always is.
};
// Throws what `solve` and `defences` would, before any work.
void check(const SolveRequest& request, const Defaults& defaults);
[[nodiscard]] Solution solve(const Caller& caller, const SolveRequest& request);
[[nodiscard]] Defences defences(const Caller& caller, const SolveRequest& request);
// Without a mode: the wins by fours or, if there are none, by threats.
[[nodiscard]] FirstMoves first_moves(const Caller& caller, const SolveRequest& request);

// The budget's nodes are steps.
[[nodiscard]] Verification verify(const Proof& proof, const Budget& budget,
                                  const std::atomic<bool>* stop,
                                  const std::function<void(std::uint64_t steps)>& on_progress,
                                  VerifyOptions options = {});

// Fills in each game's review or error. The budget has seconds for a game or nodes for a search.
// Throws if no game can be reviewed.
void review(const Caller& caller, std::span<ReviewedGame> games, const Budget& budget,
            const std::function<void(const MoveReview&)>& on_move);

// The budget's nodes are for each search, and without a time it takes that of `solve`.
[[nodiscard]] book::Growth grow(const Caller& caller, book::Book& book, const Position& position,
                                const Budget& budget,
                                const std::function<void(const book::Growth&)>& on_progress);

// The same for the budget. The model, the threads and the stop flag are the caller's.
[[nodiscard]] book::ProofStatus prove(const Caller& caller, book::Book& book,
                                      const Position& position, const Budget& budget,
                                      book::ProveOptions options);

// The model, the threads and the stop flag are the caller's, whatever `options` says.
[[nodiscard]] PuzzleSet find_puzzles(const Caller& caller, std::span<const SourcedGame> games,
                                     PuzzleOptions options,
                                     const std::function<void(std::size_t done)>& on_game);

}  // namespace fivefold::api
