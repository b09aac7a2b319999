#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/large_buffer.h"
#include "base/random.h"
#include "board/cell.h"

namespace fivefold {

// The likeliest moves of a position, each with its logit's gap to the top one. Few nodes try
// others.
class alignas(64) Shortlist {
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
  friend class Shortlists;
  static constexpr int kGapUnit = 2;
  static constexpr int kNoRest = UINT8_MAX;

  std::uint64_t key_;
  std::array<Cell, kMostMoves> cells_;
  std::array<std::uint8_t, kMostMoves> gaps_;
  std::uint8_t size_;
  std::uint8_t rest_gap_;
};

// One thread's recent shortlists. Deepening expands most positions several times, and with its
// shortlist in hand the network need not even follow the search there.
class Shortlists {
 public:
  void clear() { salt_ = scramble(salt_); }
  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slot(hash)); }

  // The position's shortlist, which fill(shortlist) makes if it is not known. Valid until the next.
  template <typename Fill>
  const Shortlist& of(std::uint64_t hash, Fill fill) {
    Shortlist& shortlist = slot(hash);
    if (shortlist.key_ != (hash ^ salt_)) {
      fill(shortlist);
      shortlist.key_ = hash ^ salt_;
    }
    return shortlist;
  }

 private:
  static constexpr std::size_t kCount = 1 << 15;

  [[nodiscard]] Shortlist& slot(std::uint64_t hash) const {
    return buffer_.as<Shortlist>()[hash % kCount];
  }

  LargeBuffer buffer_{kCount * sizeof(Shortlist)};
  std::uint64_t salt_ = 1;
};

}  // namespace fivefold
