#include "solve/solver.h"

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "game/notation.h"
#include "game/referee.h"
#include "solve/questions.h"

namespace fivefold {
namespace {

// What a thread needs for its board, stack and evaluator, and the least for all that they share.
constexpr std::size_t kBytesPerThread = std::size_t{5} << 20;
constexpr std::size_t kLeastSharedBytes = std::size_t{1} << 20;

// The outcome for the side to move, if the game is over.
std::optional<Outcome> final_outcome(const Position& position) {
  const std::optional<Result> result = judge(position).result;
  if (!result) return std::nullopt;
  if (result == Result::kDraw) return Outcome::kDraw;
  return result == win_for(position.turn()) ? Outcome::kWin : Outcome::kLoss;
}

Solution without_search(Outcome outcome) {
  Solution solution;
  solution.outcome = outcome;
  return solution;
}

}  // namespace

struct Solver::State {
  // Asks one question of fresh threads, and adds what it took to the answer.
  template <typename Question>
  auto ask(const Position& position, const SolveOptions& options, Question question) {
    // Threads may take half of the memory, at most.
    const std::size_t count =
        std::clamp<std::size_t>(memory_bytes / 2 / kBytesPerThread, 1, threads);
    while (evaluators.size() < count) evaluators.push_back(model->make_evaluator());
    const std::size_t reserved = count * kBytesPerThread;
    memory.reset(std::max(memory_bytes, reserved + kLeastSharedBytes) - reserved);

    solve::SearchThreads searchers(position, options, memory, {evaluators.data(), count});
    auto answer = question(searchers);
    answer.nodes = searchers.budget().nodes();
    answer.seconds = searchers.budget().seconds();
    return answer;
  }

  std::shared_ptr<const Model> model;
  int threads = 1;
  std::size_t memory_bytes = kDefaultMemoryBytes;
  std::vector<std::unique_ptr<Evaluator>> evaluators;
  solve::Memory memory;
};

Solver::Solver(std::shared_ptr<const Model> model) : state_(std::make_unique<State>()) {
  state_->model = std::move(model);
}

Solver::~Solver() = default;

void Solver::set_threads(int threads) { state_->threads = std::max(threads, 1); }

void Solver::set_memory_bytes(std::size_t bytes) { state_->memory_bytes = bytes; }

Solution Solver::solve(const Position& position, const SolveOptions& options) {
  if (const std::optional<Outcome> outcome = final_outcome(position)) {
    return without_search(*outcome);
  }
  return state_->ask(position, options, [&](solve::SearchThreads& searchers) {
    return solve::find_outcome(searchers, std::nullopt);
  });
}

Solution Solver::solve_move(const Position& position, Point move, const SolveOptions& options) {
  position.require_empty(move);
  if (!is_legal(position, move)) throw InputError(to_string(move) + " is forbidden to Black");
  Position after = position;
  play_in_game(after, move);
  if (judge(after).result == win_for(position.turn())) {
    Solution solution = without_search(Outcome::kWin);
    solution.line = {move};
    solution.proof = Proof{position, position.turn(), {{move, {}, std::nullopt}}};
    solution.is_shortest = options.mode == SolveMode::kVcf;
    return solution;
  }
  return state_->ask(position, options, [&](solve::SearchThreads& searchers) {
    return solve::find_outcome(searchers, Cell::at(move));
  });
}

Defences Solver::defences(const Position& position, const SolveOptions& options) {
  if (final_outcome(position)) {
    Defences none;
    none.mode = options.mode;
    none.threat.outcome = Outcome::kNone;
    return none;
  }
  return state_->ask(position, options, solve::find_defences);
}

}  // namespace fivefold
