#include "proof/plan_pool.h"

#include <algorithm>

#include "base/random.h"

namespace fivefold {
namespace {

std::uint64_t hash_of_node(const ProofNode& node) {
  std::uint64_t hash = node.cites ? 1 : 2;
  const auto mix = [&](Point point, int number) {
    hash = scramble(scramble(hash + point.x + std::int64_t{kMaxSide} * point.y) + number);
  };
  mix(node.move.value_or(kPass), node.otherwise.value_or(-1));
  for (const auto& [point, next] : node.replies) mix(point, next);
  return hash;
}

}  // namespace

int PlanPool::add(ProofNode node) {
  std::ranges::sort(node.replies, {}, &ProofNode::Reply::point);
  const std::uint64_t hash = hash_of_node(node);
  for (auto [each, end] = by_hash_.equal_range(hash); each != end; ++each) {
    if (nodes_[each->second] == node) return each->second;
  }
  nodes_.push_back(std::move(node));
  return by_hash_.emplace(hash, static_cast<int>(nodes_.size()) - 1)->second;
}

int PlanPool::add(const Proof& proof) {
  std::vector<int> numbers(proof.nodes.size());
  for (std::size_t index = numbers.size(); index-- > 0;) {
    ProofNode node = proof.nodes[index];
    for_each_reference(node, [&](int& next) { next = numbers[next]; });
    numbers[index] = add(std::move(node));
  }
  return numbers.front();
}

void PlanPool::fill(Proof& proof, int root) const {
  std::vector<int> from_end(nodes_.size(), -1);
  std::vector<int> order;
  const auto visit = [&](const auto& self, int number) -> void {
    if (from_end[number] >= 0) return;
    for_each_reference(nodes_[number], [&](int next) { self(self, next); });
    from_end[number] = static_cast<int>(order.size());
    order.push_back(number);
  };
  for (const Lemma& lemma : proof.lemmas) visit(visit, lemma.node);
  for_each_reference(nodes_[root], [&](int next) { visit(visit, next); });
  order.push_back(root);

  const auto renumber = [&](int& number) {
    number = static_cast<int>(order.size()) - 1 - from_end[number];
  };
  proof.nodes.clear();
  proof.nodes.reserve(order.size());
  for (auto number = order.rbegin(); number != order.rend(); ++number)
    for_each_reference(proof.nodes.emplace_back(nodes_[*number]), renumber);
  for (Lemma& lemma : proof.lemmas) renumber(lemma.node);
}

}  // namespace fivefold
