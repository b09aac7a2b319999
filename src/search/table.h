#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <string>
#include <string_view>
#include "base/large_buffer.h"
#include "board/cell.h"
#include "eval/score.h"
#include "search/tunables.h"

namespace fivefold {

enum class Bound : std::uint8_t { kNone, kUpper, kLower, kExact };

struct TableEntry {
  Cell move = Cell::none();
  Score score = 0;  // A forced end counts its plies from this position.
  Score evaluation = 0;
  Depth depth = 0;
  Bound bound = Bound::kNone;
  bool no_vcf = false;  // The leaf search was tried here, and failed.
  int doubt = 0;        // Of the evaluation.

  [[nodiscard]] bool is_at_least() const { return bound >= Bound::kLower; }
  [[nodiscard]] bool is_at_most() const { return bound == Bound::kUpper || bound == Bound::kExact; }
};

// The transposition table, shared by the threads without a lock: a slot holds its data and the hash
// XOR that data, so a torn write reads as a miss (Hyatt and Mann).
class Table {
 public:
  // Empties it, unless the size stays the same.
  void resize(std::size_t bytes);
  void clear();
  // Makes the entries of earlier searches the first to be replaced.
  void start_search() { age_ = (age_ + 1) % kAges; }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucket(hash)); }

  [[nodiscard]] std::optional<TableEntry> find(std::uint64_t hash) const {
    for (const Slot& slot : bucket(hash).slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      if ((slot.check.load(std::memory_order_relaxed) ^ data) == hash) return unpack(data);
    }
    return std::nullopt;
  }

  void store(std::uint64_t hash, const TableEntry& entry);

  // Between searches: the share of slots in use, and up to that many of them as bytes.
  [[nodiscard]] double usage() const;
  [[nodiscard]] std::string dump(std::size_t most_entries) const;
  void restore(std::string_view bytes);

 private:
  static constexpr int kAges = 128;

  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;
  };
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };
  struct Packed {
    std::int64_t score : 16;
    std::int64_t evaluation : 13;
    std::int64_t doubt : 3;  // Flipped with the sign before it, so that 16 bits of that mean 0.
    std::uint64_t move : 10;
    std::uint64_t depth : 12;
    std::uint64_t bound : 2;
    std::uint64_t no_vcf : 1;
    std::uint64_t age : 7;
  };

  static TableEntry unpack(std::uint64_t data) {
    const auto packed = std::bit_cast<Packed>(data);
    return {Cell::from_index(static_cast<int>(packed.move)),
            static_cast<Score>(packed.score),
            static_cast<Score>(packed.evaluation),
            static_cast<Depth>(packed.depth),
            static_cast<Bound>(packed.bound),
            packed.no_vcf != 0,
            static_cast<int>(packed.doubt ^ (packed.evaluation < 0 ? -1 : 0))};
  }

  [[nodiscard]] Bucket& bucket(std::uint64_t hash) const {
    return buffer_.as<Bucket>()[(hash >> 32) * buckets_ >> 32];
  }

  void note_first_use(const Bucket& used);

  LargeBuffer buffer_;
  std::size_t buckets_ = 0;
  unsigned age_ = 0;
  // The first buckets to be used, so that clearing costs no more than a short search did.
  std::vector<std::uint32_t> used_ = std::vector<std::uint32_t>(1 << 15);
  std::atomic<std::size_t> used_count_ = 0;
};

}  // namespace fivefold
