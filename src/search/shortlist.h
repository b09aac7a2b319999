#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>

#include "base/large_buffer.h"
#include "base/random.h"
#include "board/cell.h"

namespace fivefold {

// The likeliest moves of a position, each with its logit's gap to the top one. Few nodes try
// others.
class Shortlist {
 public:
  static constexpr int kMostMoves = 18;

  // Lists the likeliest of these, down to `widest_gap`. The top one always is.
  void fill(std::span<const Cell> cells, std::span<const int> logits, int widest_gap);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Cell cell(int index) const { return cells_[index]; }
  [[nodiscard]] int gap(int index) const { return gaps_[index] * kGapUnit; }
  [[nodiscard]] bool is_whole() const { return rest_gap_ == kNoRest; }
  // Of the likeliest move that is left out.
  [[nodiscard]] int rest_gap() const { return rest_gap_ * kGapUnit; }

 private:
  static constexpr int kGapUnit = 2;
  static constexpr int kNoRest = UINT8_MAX;

  std::array<Cell, kMostMoves> cells_;
  std::array<std::uint8_t, kMostMoves> gaps_;
  std::uint8_t size_;
  std::uint8_t rest_gap_;
};

// The recent shortlists of a search's threads. Deepening expands most positions several times, and
// with its shortlist in hand the network need not even follow the search there.
class Shortlists {
 public:
  explicit Shortlists(std::size_t threads = 1)
      : count_(std::bit_floor(threads) * kPerThread), buffer_(count_ * sizeof(Slot)) {}

  void clear() { salt_ = scramble(salt_); }
  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slot(hash)); }

  // The position's shortlist, which fill(shortlist) makes if it is not known.
  template <typename Fill>
  Shortlist of(std::uint64_t hash, Fill fill) {
    Slot& known = slot(hash);
    Words words;
    for (std::size_t i = 0; i < words.size(); ++i) {
      words[i] = known.words[i].load(std::memory_order_relaxed);
    }
    if (known.check.load(std::memory_order_relaxed) == check_of(hash, words)) {
      return std::bit_cast<Shortlist>(words);
    }
    Shortlist shortlist{};
    fill(shortlist);
    words = std::bit_cast<Words>(shortlist);
    for (std::size_t i = 0; i < words.size(); ++i) {
      known.words[i].store(words[i], std::memory_order_relaxed);
    }
    known.check.store(check_of(hash, words), std::memory_order_relaxed);
    return shortlist;
  }

 private:
  static constexpr std::size_t kPerThread = 1 << 15;

  using Words = std::array<std::uint64_t, sizeof(Shortlist) / sizeof(std::uint64_t)>;
  struct alignas(64) Slot {
    std::atomic<std::uint64_t> check;
    std::array<std::atomic<std::uint64_t>, Words().size()> words;
  };

  // It fails for a slot that two threads wrote at once, as a table entry's does.
  [[nodiscard]] std::uint64_t check_of(std::uint64_t hash, const Words& words) const {
    return std::accumulate(words.begin(), words.end(), hash ^ salt_);
  }
  [[nodiscard]] Slot& slot(std::uint64_t hash) const {
    return buffer_.as<Slot>()[hash & (count_ - 1)];
  }

  std::size_t count_;
  LargeBuffer buffer_;
  std::uint64_t salt_ = 1;
};

}  // namespace fivefold
