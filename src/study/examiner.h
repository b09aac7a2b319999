#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/engine.h"
#include "solve/solver.h"
#include "study/assessment.h"

namespace fivefold {

// Spreads a game's time over its positions, as shares of equal size. What a position does not use
// goes to the rest.
class Allowance {
 public:
  struct Grant {
    std::optional<double> seconds;
    std::optional<std::uint64_t> nodes;
    const std::atomic<bool>* stop = nullptr;
  };

  // With `nodes`, that is a share, and the clock plays no part.
  Allowance(double seconds, std::optional<std::uint64_t> nodes, std::size_t positions,
            const std::atomic<bool>* stop);

  void start_position(std::size_t positions_left);
  // After a stop, only enough for a glance.
  [[nodiscard]] Grant grant(double shares) const;
  [[nodiscard]] bool is_stopped() const { return stop_ != nullptr && *stop_; }

 private:
  [[nodiscard]] double seconds_left() const;

  Clock::time_point start_ = Clock::now();
  double seconds_;
  std::optional<std::uint64_t> nodes_;
  const std::atomic<bool>* stop_;
  double largest_share_;
  double share_;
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

  // The best move but `played`, whose worth is known. Nothing if there is no other.
  std::optional<Assessment> best_other_move(const Position& position, Point played,
                                            const Assessment& worth);
  // The same for a position that is known to be lost.
  std::optional<Assessment> longest_resistance(const Position& position, Point played);

 private:
  [[nodiscard]] SolveOptions solve_options(SolveMode mode, double shares) const;
  std::optional<Assessment> search(const Position& position, const std::vector<Point>& excluded,
                                   double shares);
  std::vector<Point> moves_proved_to_lose(const Position& position);

  Engine& engine_;
  Solver& solver_;
  const Allowance& allowance_;
};

}  // namespace fivefold
