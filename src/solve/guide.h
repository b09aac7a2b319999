#pragma once

#include <vector>

#include "eval/evaluator.h"
#include "solve/node_table.h"

namespace fivefold::solve {

// Turns the model's value and policy into first estimates of cost. Nothing here can make an answer
// wrong, only late.
class Guide {
 public:
  Guide(const Board& board, Evaluator& evaluator) : board_(board), evaluator_(evaluator) {}

  // Gives edges to the cheapest few of `moves` that have none, and sets the node's `rest`.
  void add_attacks(const CellSet& moves, Node& node);
  // Gives edges to the `most` likeliest of `replies`.
  void add_replies(const CellSet& replies, int most, Node& node);

 private:
  // Fills cells_ and logits_, and returns the highest logit.
  int rank(const CellSet& moves, bool attacker_moves);
  [[nodiscard]] Cost hardness(bool attacker_moves);

  const Board& board_;
  Evaluator& evaluator_;
  std::vector<Cell> cells_;
  std::vector<int> logits_;
  std::vector<int> order_;
};

}  // namespace fivefold::solve
