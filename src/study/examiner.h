#pragma once

#include <optional>
#include <vector>

#include "engine/engine.h"
#include "solve/solver.h"
#include "study/allowance.h"
#include "study/assessment.h"

namespace fivefold {

// Puts a review's questions to the solver and the engine, within an allowance.
class Examiner {
 public:
  Examiner(Engine& engine, Solver& solver, const Allowance& allowance)
      : engine_(engine), solver_(solver), allowance_(allowance) {}

  // The plainest win that the solver proves for the side to move.
  std::optional<Assessment> find_win(const Position& position);
  // The same, starting with this legal move.
  std::optional<Assessment> find_win_with(const Position& position, Point move);

  // The win by fours that the other side would have after a pass, or no moves.
  std::vector<Point> threat_against(Position position);

  // A longer try, for a win that the search or the game has shown.
  std::optional<Assessment> prove_win(const Position& position);

  // Any position, even one whose game is over.
  Assessment assess(const Position& position);

  // The best move but `played`, whose worth is known. Nothing if there is no other. An `idea` is
  // looked at whatever the search thinks of it.
  std::optional<Assessment> best_other_move(const Position& position, Point played,
                                            const Assessment& worth, std::optional<Point> idea);
  // The same for a position that is known to be lost.
  std::optional<Assessment> longest_resistance(const Position& position, Point played);

 private:
  [[nodiscard]] SolveOptions solve_options(SolveMode mode, double shares) const;
  std::optional<Assessment> search(const Position& position, const std::vector<Point>& excluded,
                                   double shares);
  Assessment worth_of(Position position, Point move);
  std::vector<Point> moves_proved_to_lose(const Position& position);

  Engine& engine_;
  Solver& solver_;
  const Allowance& allowance_;
};

}  // namespace fivefold
