#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "proof/proof.h"

namespace fivefold {

// The nodes of several proofs, with equal ones kept once. Here each refers only to earlier ones.
class PlanPool {
 public:
  [[nodiscard]] const std::vector<ProofNode>& nodes() const { return nodes_; }

  // Both return its number in the pool: of a node that refers to the pool, or of a proof's root.
  int add(ProofNode node);
  int add(const Proof& proof);

  // Gives the proof the nodes that its root and its lemmas need, which refer to the pool until
  // then.
  void fill(Proof& proof, int root) const;

 private:
  std::vector<ProofNode> nodes_;
  std::unordered_multimap<std::uint64_t, int> by_hash_;
};

// Calls `visit` with each of the node's references.
template <typename Node, typename Visit>
void for_each_reference(Node& node, Visit visit) {
  for (auto& reply : node.replies) visit(reply.node);
  if (node.otherwise) visit(*node.otherwise);
}

}  // namespace fivefold
