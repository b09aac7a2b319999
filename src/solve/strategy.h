#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

#include "board/cell.h"
#include "proof/proof.h"

namespace fivefold::solve {

// The solver's form of a ProofNode, with the same meaning. Immutable, and unique in its store.
struct Strategy {
  struct Reply {
    Cell cell{};
    const Strategy* next = nullptr;

    friend bool operator==(const Reply&, const Reply&) = default;
  };

  std::uint64_t hash = 0;  // Of the contents, so the same in every run.
  std::span<const Reply> replies;
  const Strategy* otherwise = nullptr;
  Cell move{};              // Cell::none() where the defender is to move.
  std::uint16_t depth = 0;  // The attacker's moves in the longest listed line, the five aside.

  // The listed answer to a reply, or null.
  [[nodiscard]] const Strategy* answer_to(Cell cell) const {
    for (const Reply& reply : replies) {
      if (reply.cell == cell) return reply.next;
    }
    return nullptr;
  }
};

// Owns strategies, and keeps equal ones once. Any number of threads may use it at once.
class StrategyStore {
 public:
  // The strategies of another store, with their copies in this one.
  using Copies = std::unordered_map<const Strategy*, const Strategy*>;

  const Strategy* make(Cell move, std::span<const Strategy::Reply> replies,
                       const Strategy* otherwise);
  const Strategy* with_move(Cell move, const Strategy& rest) {
    return make(move, rest.replies, rest.otherwise);
  }
  // Null gives null.
  const Strategy* copy(const Strategy* foreign, Copies& copies);

  [[nodiscard]] std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

 private:
  const Strategy*& slot_for(const Strategy& strategy);
  void grow_index();

  std::mutex mutex_;
  std::pmr::monotonic_buffer_resource arena_;
  std::vector<const Strategy*> index_;  // Open addressing, at most half full.
  std::size_t count_ = 0;
  std::atomic<std::size_t> bytes_ = 0;
};

[[nodiscard]] Proof to_proof(const Position& position, Color winner, const Strategy& root);

}  // namespace fivefold::solve
