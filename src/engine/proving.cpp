#include <algorithm>

#include "engine/engine.h"
#include "game/referee.h"
#include "solve/solver.h"

namespace fivefold {
namespace {

// For all the lines of one analysis: a few seconds at most, and a moment even if its time is up.
constexpr std::uint64_t kProofNodes = 4'000'000;
constexpr double kLeastProofSeconds = 0.05;

}  // namespace

Solver& Engine::solver_for(const Position& position, SolveOptions& options) {
  require_playable(position.size());
  if (options.stop == nullptr) options.stop = stoppable({}).stop;
  if (!solver_) solver_ = std::make_unique<Solver>(model_);
  solver_->set_threads(resources_.threads);
  solver_->set_memory_bytes(solver_bytes());
  return *solver_;
}

Solution Engine::solve(const Position& position, SolveOptions options) {
  options.resumes = true;
  return solver_for(position, options).solve(position, options);
}

Solution Engine::solve_move(const Position& position, Point move, SolveOptions options) {
  options.resumes = true;
  return solver_for(position, options).solve_move(position, move, options);
}

Defences Engine::defences(const Position& position, SolveOptions options) {
  return solver_for(position, options).defences(position, options);
}

FirstMoves Engine::first_moves(const Position& position, SolveOptions options) {
  return solver_for(position, options).first_moves(position, options);
}

std::vector<bool> Engine::prove(const Position& position, const Analysis& analysis,
                                const Limits& limits) {
  std::vector<bool> proved(analysis.lines.size());
  if (judge(position).result) return proved;
  SolveOptions options;
  options.stop = stoppable(limits).stop;
  if (limits.move_seconds) {
    const std::chrono::duration<double> spent = options.start - limits.start;
    options.seconds = std::max(*limits.move_seconds - spent.count(), kLeastProofSeconds);
  }

  std::uint64_t nodes_left = kProofNodes;
  for (std::size_t index = 0; index < proved.size(); ++index) {
    const Variation& line = analysis.lines[index];
    if (!is_decided(line.score) || !is_legal(position, line.moves.front())) continue;
    options.nodes = index + 1 < proved.size() ? nodes_left / 2 : nodes_left;
    const Solution solution =
        solver_for(position, options).solve_move(position, line.moves.front(), options);
    proved[index] = solution.outcome == (is_win(line.score) ? Outcome::kWin : Outcome::kLoss);
    nodes_left -= std::min(nodes_left, solution.nodes);
  }
  return proved;
}

}  // namespace fivefold
