#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/expander.h"

namespace fivefold::solve {

// One thread's depth-first proof-number search. The attacker tries the move that seems cheapest to
// prove; the defender the reply that seems dearest, which is the likeliest refutation.
class ProofSearch {
 public:
  ProofSearch(Workspace& workspace, Evaluator& evaluator, Memory& memory, bool is_alone);

  // Works on the position on the board for about `nodes` more nodes, or until it is settled.
  Estimate advance(const Goal& goal, std::uint64_t nodes);

  // The attacker's cheapest move in the position of the last advance(), if it was their turn.
  [[nodiscard]] std::optional<Cell> best_attack() const;

 private:
  // An edge to search, and the cost at which to come back.
  struct Choice {
    Cell move{};
    Cost limit = 0;
  };

  [[nodiscard]] const Board& board() const { return workspace_.board(); }
  [[nodiscard]] bool attacker_moves() const { return board().turn() == goal_.attacker; }
  [[nodiscard]] float crowding(const Edge& edge) const;
  [[nodiscard]] std::optional<Choice> choose_attack(const Node& node, Cost limit) const;
  [[nodiscard]] std::optional<Choice> choose_reply(const Node& node, Cost limit) const;
  Estimate search(Cost limit);
  Estimate search_child(const Choice& choice);
  void step(std::uint64_t key, Node& node, Cost limit);
  void record(Node& node, Cell move, const Estimate& estimate) const;
  void update(Node& node);

  Workspace& workspace_;
  Memory& memory_;
  Expander expander_;
  bool is_alone_;
  Goal goal_;
  int root_ply_ = 0;
  std::uint64_t last_node_ = 0;
  std::vector<Node> path_;  // By ply.
};

}  // namespace fivefold::solve
