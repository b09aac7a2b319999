#pragma once

#include <bitset>

#include "game/position.h"

namespace fivefold {

// Where more stones of the loser might spoil a win that has been checked. It goes just the same
// with one or two more, if none is `near` and at most one is `wide`. docs/proofs.md says why.
class Zone {
 public:
  [[nodiscard]] bool is_near(Point point) const { return near_[bit_of(point)]; }

  // A point that must stay empty.
  void add(Point point) {
    near_[bit_of(point)] = true;
    wide_[bit_of(point)] = true;
  }
  void add_everything() {
    near_.set();
    wide_.set();
  }
  void add(const Zone& other) {
    near_ |= other.near_;
    wide_ |= other.wide_;
  }
  // For a win that must stand one more stone already: the loser's next move.
  void add_with_a_stone_used(const Zone& other) {
    near_ |= other.wide_;
    wide_.set();
  }

  // Each five points in a row through one of the loser's stones, where they could get a four.
  void add_rows_through(const Position& position, Point stone);

 private:
  static int bit_of(Point point) { return point.y * kMaxSide + point.x; }

  std::bitset<std::size_t{kMaxSide} * kMaxSide> near_;
  std::bitset<std::size_t{kMaxSide} * kMaxSide> wide_;  // Holds all that is near.
};

}  // namespace fivefold
