#include "solve/solver.h"

#include <algorithm>
#include <vector>

#include <set>
#include <utility>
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

bool makes_four(Position position, Point move) {
  const Color mover = position.turn();
  position.play(move);
  return std::ranges::any_of(position.points_with(Stone::kEmpty), [&](Point point) {
    return !winning_run_through(position, point, mover).empty();
  });
}

// A four is a real solution if it is a move of one, or if it still wins with their first points
// walled off.
void mark_spare_fours(Solver& solver, const Position& position, const SolveOptions& options,
                      FirstMoves& found) {
  // Whatever the call has spent, so that its answer can be read.
  constexpr std::uint64_t kNodesForEach = 200'000;
  std::ranges::stable_sort(found.wins, {}, [&](const FirstMoves::Win& win) {
    return std::pair(makes_four(position, win.line.front()), win.line.size());
  });
  SolveOptions trial;
  trial.mode = options.mode == SolveMode::kVcf ? SolveMode::kVcf : SolveMode::kVct;
  trial.nodes = kNodesForEach;
  trial.shortest = false;
  Position walled = position;
  std::set<Point> needed;
  for (FirstMoves::Win& win : found.wins) {
    const Point move = win.line.front();
    if (win.line.size() > 1 && !needed.empty() && !needed.contains(move) &&
        makes_four(position, move)) {
      const Solution alone =
          is_legal(walled, move) ? solver.solve_move(walled, move, trial) : Solution();
      found.nodes += alone.nodes;
      win.is_spare = alone.outcome != Outcome::kWin;
    }
    if (win.is_spare) continue;
    walled.set(move, Stone::kWall);
    for (std::size_t i = 0; i == 0 || i + 1 < win.line.size(); i += 2) needed.insert(win.line[i]);
  }
}

}  // namespace

struct Solver::State {
  // Asks one question of fresh threads, and adds what it took to the answer.
  template <typename Question>
  auto ask(const Position& position, const SolveOptions& options, Question question,
           bool shares_memory = false) {
    // Threads may take half of the memory, at most.
    const std::size_t count =
        std::clamp<std::size_t>(memory_bytes / 2 / kBytesPerThread, 1, threads);
    while (evaluators.size() < count) evaluators.push_back(model->make_evaluator());
    const std::size_t reserved = count * kBytesPerThread;
    const std::size_t bytes = std::max(memory_bytes, reserved + kLeastSharedBytes) - reserved;
    const auto earlier = std::exchange(unfinished, std::nullopt);
    const std::tuple game(position.rule(), position.size(), bytes);
    const bool is_same_game = std::exchange(last_game, game) == game;
    const bool goes_on =
        shares_memory ? is_same_game : options.resumes && earlier == std::pair(position, bytes);
    if (!goes_on) memory.reset(bytes);

    solve::SearchThreads searchers(position, options, memory, {evaluators.data(), count});
    auto answer = question(searchers);
    answer.nodes = searchers.budget().nodes();
    answer.seconds = searchers.budget().seconds();
    if constexpr (std::is_same_v<decltype(answer), Solution>) {
      if (options.resumes && answer.outcome == Outcome::kUnknown)
        unfinished.emplace(position, bytes);
    }
    return answer;
  }

  std::shared_ptr<const Model> model;
  int threads = 1;
  std::size_t memory_bytes = kDefaultMemoryBytes;
  std::vector<std::unique_ptr<Evaluator>> evaluators;
  solve::Memory memory;
  // The position that the memory, of that size, holds undecided work on.
  std::optional<std::pair<Position, std::size_t>> unfinished;
  std::optional<std::tuple<Rule, Size, std::size_t>> last_game;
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

std::optional<Proof> Solver::find_win(const Position& position, const SolveOptions& options) {
  return state_->ask(position, options, solve::find_bare_win, true).proof;
}

FirstMoves Solver::first_moves(const Position& position, const SolveOptions& options) {
  if (final_outcome(position)) return {options.mode, {}, {}};
  FirstMoves found = state_->ask(position, options, solve::find_first_moves);
  mark_spare_fours(*this, position, options, found);
  std::ranges::stable_sort(found.wins, {}, [](const FirstMoves::Win& win) {
    return std::pair(win.is_spare, win.line.size());
  });
  found.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - options.start).count();
  return found;
}

void Solver::forget() { state_->unfinished.reset(); }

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
