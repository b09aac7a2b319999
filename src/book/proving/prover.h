#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/shard.h"
#include "book/book.h"
#include "eval/model.h"
#include "solve/solution.h"

namespace fivefold::book {

struct ProofStatus {
  struct Line {
    std::vector<Point> moves;
    Score score = 0;  // For the winner.
  };

  Outcome outcome = Outcome::kUnknown;
  std::int64_t proved = 0;  // Positions of the book below the root.
  std::int64_t open = 0;    // Those that the most promising proof still lacks, so far as is known.
  std::vector<Line> hardest = {};
  double seconds = 0;
  std::optional<Proof> proof = std::nullopt;
};

struct ProveOptions {
  static constexpr std::uint64_t kDefaultNodes = 400'000;

  std::optional<double> seconds;
  std::uint64_t nodes = kDefaultNodes;  // The solver's, for each reply.
  int threads = 1;
  std::shared_ptr<const Model> model = default_model();
  const std::atomic<bool>* stop = nullptr;
  // No two calls overlap.
  std::function<void(const ProofStatus&)> on_progress = {};
  bool wants_proof = false;
  // With another book, which is only read: the work is a share of what is open there.
  Book* base = nullptr;
  Shard shard = {};
};

// Works towards a proof for the side that the engine favours, and commits each step. The engine
// chooses the winner's moves, and the solver beats the replies that it can.
ProofStatus prove(Book& book, const Position& root, const ProveOptions& options);

}  // namespace fivefold::book
