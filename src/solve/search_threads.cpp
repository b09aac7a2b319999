#include "solve/search_threads.h"

#include "base/parallel.h"

namespace fivefold::solve {
namespace {

// A shorter turn is over before other threads could help.
constexpr std::uint64_t kShortestSharedTurn = 20'000;
constexpr double kSecondsPerReport = 0.2;

}  // namespace

struct SearchThreads::Worker {
  Worker(const Position& position, Budget& budget, Evaluator& evaluator, Memory& memory, int seed,
         bool is_alone)
      : workspace(position, budget),
        vcf(workspace, *memory.strategies, memory.vcf_failures, seed),
        search(workspace, evaluator, memory, is_alone) {}

  Workspace workspace;
  VcfSearch vcf;
  ProofSearch search;
};

SearchThreads::SearchThreads(const Position& position, const SolveOptions& options, Memory& memory,
                             std::span<const std::unique_ptr<Evaluator>> evaluators)
    : position_(position),
      options_(options),
      memory_(memory),
      evaluators_(evaluators),
      budget_(options),
      workers_(evaluators.size()) {}

SearchThreads::~SearchThreads() = default;

Estimate SearchThreads::find_vcf(std::optional<Cell> first, Color attacker, int depth,
                                 std::uint64_t nodes) {
  return run(first, nodes, [&](Worker& worker) -> Estimate {
    const VcfScope scope{.depth = depth, .nodes = nodes};
    const bool attacks = worker.workspace.board().turn() == attacker;
    if (const Strategy* win =
            attacks ? worker.vcf.find(scope) : worker.vcf.find_after_move(scope)) {
      return {kProved, win};
    }
    return {worker.vcf.was_cut_short() ? 1 : kDisproved};
  });
}

Estimate SearchThreads::advance(std::optional<Cell> first, const Goal& goal, std::uint64_t nodes) {
  const Estimate estimate =
      run(first, nodes, [&](Worker& worker) { return worker.search.advance(goal, nodes); });
  if (!first && goal.attacker == position_.turn()) {
    if (const std::optional<Cell> best = worker(0).search.best_attack()) {
      progress_.move = best->point();
    }
  }
  return estimate;
}

Node SearchThreads::root(const Goal& goal) {
  Node node;
  memory_.table.load(worker(0).workspace.board().hash() ^ goal.salt(), node);
  return node;
}

SearchThreads::Worker& SearchThreads::worker(std::size_t index) {
  if (!workers_[index]) {
    workers_[index] = std::make_unique<Worker>(position_, budget_, *evaluators_[index], memory_,
                                               static_cast<int>(index), workers_.size() == 1);
  }
  return *workers_[index];
}

Estimate SearchThreads::run(std::optional<Cell> first, std::uint64_t nodes, const Job& job) {
  report();
  if (budget_.is_spent()) throw OutOfBudget();
  if (memory_.needs_collecting()) {
    for (std::unique_ptr<Worker>& each : workers_) each.reset();
    memory_.collect();
  }

  const auto take_turn = [&](std::size_t index) {
    Worker& own = worker(index);
    Estimate estimate;
    try {
      std::optional<Workspace::Move> move;
      if (first) move.emplace(own.workspace, *first);
      estimate = job(own);
      if (!estimate.is_open()) budget_.set_recalled(true);
    } catch (const OutOfBudget&) {
      estimate = {};
    }
    own.workspace.charge();
    return estimate;
  };

  budget_.set_recalled(false);
  if (nodes < kShortestSharedTurn || workers_.size() == 1) return take_turn(0);
  memory_.share();
  std::vector<Estimate> found(workers_.size());
  ThreadGroup(static_cast<int>(found.size())).run([&](int thread) {
    found[thread] = take_turn(thread);
  });
  Estimate result = found.front();
  for (const Estimate& estimate : std::span(found).subspan(1)) {
    if (!estimate.is_open()) result = estimate;
  }
  return result;
}

void SearchThreads::report() {
  if (!options_.on_progress || budget_.seconds() < progress_.seconds + kSecondsPerReport) return;
  progress_.nodes = budget_.nodes();
  progress_.seconds = budget_.seconds();
  options_.on_progress(progress_);
}

}  // namespace fivefold::solve
