#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/stop.h"
#include "engine/engine.h"
#include "solve/solver.h"
#include "study/assessment.h"

namespace fivefold {

// Spreads the time of one pass over a game's positions, by their weights. What a position does not
// use goes to the rest.
class Allowance {
 public:
  struct Grant {
    std::optional<double> seconds;
    std::optional<std::uint64_t> nodes;
    const std::atomic<bool>* stop = nullptr;
  };

  // With `nodes`, that is a share at a weight of 1, and the clock plays no part.
  Allowance(std::optional<std::uint64_t> nodes, const std::atomic<bool>* stop)
      : nodes_(nodes), stop_(stop) {}

  void start_pass(double seconds, double total_weight);
  // One that was not planned is no part of the total.
  void start_position(double weight, bool was_planned);
  // After a stop, only enough for a glance.
  [[nodiscard]] Grant grant(double shares) const;
  [[nodiscard]] bool is_stopped() const { return is_raised(stop_); }

 private:
  [[nodiscard]] double seconds_left() const;

  std::optional<std::uint64_t> nodes_;
  const std::atomic<bool>* stop_;
  Clock::time_point start_;
  double seconds_ = 0;
  double weight_left_ = 0;
  double weight_ = 1;
  double share_ = 0;
};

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
