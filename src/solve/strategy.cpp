#include "solve/strategy.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/random.h"

namespace fivefold::solve {
namespace {

constexpr std::size_t kFirstIndexSize = 256;

// The order of the replies does not matter to the hash, nor to equality.
Strategy described(Cell move, std::span<const Strategy::Reply> replies, const Strategy* otherwise) {
  std::uint64_t hash = scramble(move.index() + 1);
  int deepest = 0;
  const auto add = [&](Cell cell, const Strategy& next) {
    hash += scramble(next.hash + cell.index());
    deepest = std::max<int>(deepest, next.depth);
  };
  for (const Strategy::Reply& reply : replies) add(reply.cell, *reply.next);
  if (otherwise != nullptr) add(Cell::none(), *otherwise);
  const int depth = deepest + (move == Cell::none() ? 0 : 1);
  return {hash, replies, otherwise, move, static_cast<std::uint16_t>(depth)};
}

bool are_equal(const Strategy& a, const Strategy& b) {
  return a.hash == b.hash && a.move == b.move && a.otherwise == b.otherwise &&
         std::is_permutation(a.replies.begin(), a.replies.end(), b.replies.begin(),
                             b.replies.end());
}

// Numbers the strategies so that each comes after all that it refers to.
class Numbering {
 public:
  void add(const Strategy* strategy) {
    if (strategy == nullptr || numbers_.contains(strategy)) return;
    add(strategy->otherwise);
    for (const Strategy::Reply& reply : strategy->replies) add(reply.next);
    numbers_.emplace(strategy, static_cast<int>(numbers_.size()));
  }

  [[nodiscard]] const std::unordered_map<const Strategy*, int>& numbers() const { return numbers_; }

 private:
  std::unordered_map<const Strategy*, int> numbers_;
};

}  // namespace

const Strategy* StrategyStore::make(Cell move, std::span<const Strategy::Reply> replies,
                                    const Strategy* otherwise) {
  Strategy strategy = described(move, replies, otherwise);
  const std::lock_guard lock(mutex_);
  if (2 * count_ >= index_.size()) grow_index();
  const Strategy*& slot = slot_for(strategy);
  if (slot != nullptr) return slot;

  std::pmr::polymorphic_allocator<> allocator(&arena_);
  auto* const stored = allocator.allocate_object<Strategy::Reply>(replies.size());
  std::uninitialized_copy(replies.begin(), replies.end(), stored);
  strategy.replies = {stored, replies.size()};
  slot = allocator.new_object<Strategy>(strategy);
  ++count_;
  bytes_ += sizeof(Strategy) + replies.size_bytes();
  return slot;
}

const Strategy* StrategyStore::copy(const Strategy* foreign, Copies& copies) {
  if (foreign == nullptr) return nullptr;
  if (const auto known = copies.find(foreign); known != copies.end()) return known->second;
  std::vector<Strategy::Reply> replies;
  for (const auto& [cell, next] : foreign->replies) replies.push_back({cell, copy(next, copies)});
  return copies[foreign] = make(foreign->move, replies, copy(foreign->otherwise, copies));
}

const Strategy*& StrategyStore::slot_for(const Strategy& strategy) {
  for (std::size_t probe = strategy.hash;; ++probe) {
    const Strategy*& slot = index_[probe & (index_.size() - 1)];
    if (slot == nullptr || are_equal(*slot, strategy)) return slot;
  }
}

void StrategyStore::grow_index() {
  const std::size_t size = std::max(kFirstIndexSize, 2 * index_.size());
  const std::vector<const Strategy*> old =
      std::exchange(index_, std::vector<const Strategy*>(size));
  for (const Strategy* strategy : old) {
    if (strategy != nullptr) slot_for(*strategy) = strategy;
  }
  bytes_ += (size - old.size()) * sizeof(void*);
}

Proof to_proof(const Position& position, Color winner, const Strategy& root) {
  Numbering numbering;
  numbering.add(&root);
  const auto& numbers = numbering.numbers();
  const auto index_of = [&](const Strategy* strategy) {
    return static_cast<int>(numbers.size()) - 1 - numbers.at(strategy);
  };

  Proof proof{position, winner, std::vector<ProofNode>(numbers.size())};
  for (const auto& [strategy, number] : numbers) {
    ProofNode& node = proof.nodes[index_of(strategy)];
    if (strategy->move != Cell::none()) node.move = strategy->move.point();
    for (const auto& [cell, next] : strategy->replies) {
      node.replies.push_back({cell.point(), index_of(next)});
    }
    if (strategy->otherwise != nullptr) node.otherwise = index_of(strategy->otherwise);
  }
  return proof;
}

}  // namespace fivefold::solve
