#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <vector>

#include "solve/strategy.h"

namespace fivefold::solve {

// A proof number: the estimated work to prove that the attacker wins.
using Cost = float;
inline constexpr Cost kProved = 0;
inline constexpr Cost kDisproved = std::numeric_limits<Cost>::infinity();

// What is known of a position.
struct Estimate {
  Cost cost = 1;
  const Strategy* proof = nullptr;  // Once it is proved.

  [[nodiscard]] bool is_proved() const { return proof != nullptr; }
  [[nodiscard]] bool is_disproved() const { return cost == kDisproved; }
  [[nodiscard]] bool is_open() const { return !is_proved() && !is_disproved(); }
};

// A move, with the last estimate of the position that it leads to.
struct Edge {
  static constexpr int kUnitWeight = 16;

  const Strategy* proof = nullptr;
  Cost cost = 1;
  Cell move{};
  std::uint16_t weight = kUnitWeight;  // Makes the attacker's unlikely moves seem dearer.
};

// How far the defender's replies are covered by edges.
enum class Coverage : std::uint8_t { kLikely, kAllButFours, kAll };

struct NodeSummary {
  Estimate estimate;
  // Attacker: the cost of the best move that has no edge yet. Defender: a factor on the cost.
  Cost rest = kDisproved;
  std::uint32_t work = 0;  // Nodes spent here: what would be lost by forgetting it.
  Coverage coverage = Coverage::kLikely;
};

struct Node : NodeSummary {
  std::vector<Edge> edges;
};

// The searched positions. Nodes go in and out as copies and never point at each other, so any may
// be forgotten, and threads that race for one can waste work but never spoil it.
class NodeTable {
 public:
  using Mapping = std::function<const Strategy*(const Strategy*)>;

  void reset(std::size_t max_bytes);
  bool load(std::uint64_t key, Node& node);
  // When memory runs out, forgets the nodes that took the least work.
  void store(std::uint64_t key, const Node& node);

  // For one thread alone: forgets half of the nodes, and maps the strategies of the others.
  void thin_out(const Mapping& mapping);

 private:
  struct Slot {
    std::uint64_t key = 0;  // 0 while it is free.
    NodeSummary summary;
    std::uint32_t first_edge = 0;
    std::uint16_t edge_count = 0;
    std::uint16_t edge_capacity = 0;
  };

  struct Shard {
    std::mutex mutex;
    std::vector<Slot> slots;  // Open addressing.
    std::vector<Edge> edges;
    std::size_t used = 0;

    Slot& slot_for(std::uint64_t key);
    [[nodiscard]] bool has_room(std::size_t more_edges) const;
    void rebuild(std::size_t max_bytes, bool must_halve);
  };

  static constexpr int kShardBits = 6;

  Shard& shard_for(std::uint64_t key) { return shards_[key >> (64 - kShardBits)]; }

  std::array<Shard, 1 << kShardBits> shards_;
  std::size_t shard_bytes_ = 0;
};

}  // namespace fivefold::solve
