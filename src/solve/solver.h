#pragma once

#include <cstddef>
#include <memory>

#include "eval/model.h"
#include "game/position.h"
#include "solve/solution.h"

namespace fivefold {

// Proves wins. It takes memory only as a search grows, so one Solver serves many small calls
// cheaply, and no call's answer depends on an earlier one, unless it resumes. One call at a time;
// two Solvers share nothing mutable. Every call throws InputError if the board is too large for the
// engine or both sides have a five.
class Solver {
 public:
  static constexpr std::size_t kDefaultMemoryBytes = std::size_t{512} << 20;

  // The model only orders the work: no answer rests on it.
  explicit Solver(std::shared_ptr<const Model> model = default_model());
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  void set_threads(int threads);
  void set_memory_bytes(std::size_t bytes);

  Solution solve(const Position& position, const SolveOptions& options);

  // The outcome for the side to move if it starts with `move`, which also starts the line. The
  // proof of a loss is of the position after it. Throws InputError if the move is not legal.
  Solution solve_move(const Position& position, Point move, const SolveOptions& options);

  // Only whether the side to move wins, in a game that goes on. It is for many positions of one
  // game, and keeps what it learns from call to call.
  std::optional<Proof> find_win(const Position& position, const SolveOptions& options);

  // The moves that stop the win which the opponent threatens.
  Defences defences(const Position& position, const SolveOptions& options);

  // Every first move that wins.
  FirstMoves first_moves(const Position& position, const SolveOptions& options);

  // Leaves nothing to be resumed.
  void forget();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fivefold
