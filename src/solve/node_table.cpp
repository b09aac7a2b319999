#include "solve/node_table.h"

#include <algorithm>
#include <span>
#include <utility>

namespace fivefold::solve {
namespace {

// After a rebuild there are this many times as many slots, and edges, as are in use.
constexpr std::size_t kSlotRoom = 3;
constexpr std::size_t kEdgeRoom = 2;
constexpr std::size_t kSpareSlots = 16;

}  // namespace

void NodeTable::reset(std::size_t max_bytes) {
  // Some is kept back for the copies that rebuilding needs, and the holes that it leaves.
  shard_bytes_ = max_bytes / shards_.size() * 3 / 4;
  for (Shard& shard : shards_) {
    shard.slots = std::vector<Slot>();
    shard.edges = std::vector<Edge>();
    shard.used = 0;
  }
}

bool NodeTable::load(std::uint64_t key, Node& node) {
  Shard& shard = shard_for(key);
  const std::lock_guard lock(shard.mutex);
  if (shard.slots.empty()) return false;
  const Slot& slot = shard.slot_for(key);
  if (slot.key == 0) return false;
  static_cast<NodeSummary&>(node) = slot.summary;
  const Edge* first = shard.edges.data() + slot.first_edge;
  node.edges.assign(first, first + slot.edge_count);
  return true;
}

void NodeTable::store(std::uint64_t key, const Node& node) {
  const std::size_t count = node.estimate.is_open() ? node.edges.size() : 0;
  Shard& shard = shard_for(key);
  const std::lock_guard lock(shard.mutex);
  if (!shard.has_room(count)) {
    shard.rebuild(shard_bytes_, false);
    shard.edges.reserve(shard.edges.size() + count);
  }

  Slot& slot = shard.slot_for(key);
  if (!slot.summary.estimate.is_open()) return;
  shard.used += slot.key == 0 ? 1 : 0;
  slot.key = key;
  slot.summary = node;
  slot.edge_count = static_cast<std::uint16_t>(count);
  if (count > slot.edge_capacity) {
    slot.first_edge = static_cast<std::uint32_t>(shard.edges.size());
    slot.edge_capacity = slot.edge_count;
    shard.edges.resize(shard.edges.size() + count);
  }
  std::copy_n(node.edges.data(), count, shard.edges.data() + slot.first_edge);
}

void NodeTable::thin_out(const Mapping& mapping) {
  for (Shard& shard : shards_) {
    shard.rebuild(shard_bytes_, true);
    for (Slot& slot : shard.slots) {
      slot.summary.estimate.proof = mapping(slot.summary.estimate.proof);
    }
    for (Edge& edge : shard.edges) edge.proof = mapping(edge.proof);
  }
}

NodeTable::Slot& NodeTable::Shard::slot_for(std::uint64_t key) {
  std::size_t index = (key & 0xFFFFFFFF) * slots.size() >> 32;
  while (slots[index].key != 0 && slots[index].key != key) {
    if (++index == slots.size()) index = 0;
  }
  return slots[index];
}

bool NodeTable::Shard::has_room(std::size_t more_edges) const {
  return 4 * used < 3 * slots.size() && edges.size() + more_edges <= edges.capacity();
}

void NodeTable::Shard::rebuild(std::size_t max_bytes, bool must_halve) {
  std::vector<Slot> kept = std::move(slots);
  std::erase_if(kept, [](const Slot& slot) { return slot.key == 0; });
  const auto edges_kept = [&] {
    std::size_t sum = 0;
    for (const Slot& slot : kept) sum += slot.edge_count;
    return sum;
  };
  const auto bytes_needed = [&] {
    return kSlotRoom * kept.size() * sizeof(Slot) + kEdgeRoom * edges_kept() * sizeof(Edge);
  };
  const auto keep_only = [&](std::size_t count) {
    const auto worth = [](const Slot& slot) {
      const std::uint64_t factor = slot.summary.estimate.is_open() ? 1 : 4;
      return std::pair(factor * slot.summary.work, slot.key);
    };
    std::nth_element(kept.begin(), kept.begin() + static_cast<std::ptrdiff_t>(count), kept.end(),
                     [&](const Slot& a, const Slot& b) { return worth(a) > worth(b); });
    kept.resize(count);
  };
  if (must_halve) keep_only(kept.size() / 2);
  while (bytes_needed() > max_bytes) keep_only(kept.size() * 3 / 4);

  const std::vector<Edge> old_edges = std::exchange(edges, {});
  edges.reserve(kEdgeRoom * edges_kept() + kSpareSlots);
  slots.assign(kSlotRoom * kept.size() + kSpareSlots, {});
  used = kept.size();
  for (Slot slot : kept) {
    const std::span own(old_edges.data() + slot.first_edge, slot.edge_count);
    slot.first_edge = static_cast<std::uint32_t>(edges.size());
    slot.edge_capacity = slot.edge_count;
    edges.insert(edges.end(), own.begin(), own.end());
    slot_for(slot.key) = slot;
  }
}

}  // namespace fivefold::solve
