#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solve/proof_search.h"

namespace fivefold::solve {

// The threads of one call, which work in turns so that the caller can share out the time. Each
// question is about the position after a `first` move or pass, or else the call's own position.
// A strategy that comes back is valid until the next question. All throw OutOfBudget.
class SearchThreads {
 public:
  // One evaluator for each thread.
  SearchThreads(const Position& position, const SolveOptions& options, Memory& memory,
                std::span<const std::unique_ptr<Evaluator>> evaluators);
  ~SearchThreads();
  SearchThreads(const SearchThreads&) = delete;
  SearchThreads& operator=(const SearchThreads&) = delete;

  // A VCF of at most `depth` fours, searched for about `nodes` nodes on each thread.
  Estimate find_vcf(std::optional<Cell> first, Color attacker, int depth, std::uint64_t nodes);
  // Goes on with a proof search for about `nodes` nodes on each thread.
  Estimate advance(std::optional<Cell> first, const Goal& goal, std::uint64_t nodes);

  // What the proof search knows of the call's own position.
  [[nodiscard]] Node root(const Goal& goal);
  [[nodiscard]] std::optional<Point> most_promising() const { return progress_.move; }

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const SolveOptions& options() const { return options_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

 private:
  struct Worker;
  using Job = std::function<Estimate(Worker&)>;

  Worker& worker(std::size_t index);
  Estimate run(std::optional<Cell> first, std::uint64_t nodes, const Job& job);
  void report();

  const Position& position_;
  const SolveOptions& options_;
  Memory& memory_;
  std::span<const std::unique_ptr<Evaluator>> evaluators_;
  Budget budget_;
  std::vector<std::unique_ptr<Worker>> workers_;
  SolveProgress progress_;
};

}  // namespace fivefold::solve
