#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/large_buffer.h"
#include "board/board.h"
#include "eval/hearing.h"
#include "eval/kernels.h"

namespace fivefold {

// The network's sums along a line of play: each cell's channels, and their pool. A move writes
// fresh rows for the cells that it touches, so that undo only resets their numbers. The heard
// channels cost the most, and are brought up to date only when they are asked for.
class Accumulator {
 public:
  explicit Accumulator(const kernels::Trunk& trunk);

  void rebuild(const Board& board);
  void push(const Board& board, int ply);
  void pop();

  [[nodiscard]] kernels::Sums sums();
  [[nodiscard]] const std::int32_t* pool();
  // The pool with one more stone, which is not kept. Valid until the next call or move.
  [[nodiscard]] const std::int32_t* pool_with(Cell cell, Stone stone);

 private:
  // The state after a stone, and what undoing that stone needs.
  struct Frame {
    alignas(64) std::array<std::int32_t, NetworkLayout::kMaxChannels> pool;
    kernels::Exchanges exchanges;
  };

  [[nodiscard]] bool pools_heard() const { return trunk_.heard > 0 && !trunk_.layout.policy_only; }

  void list_exchanges(Cell cell, Stone stone, kernels::Exchanges& exchanges) const;
  void update_plain(Cell cell, Stone stone, bool keeps_rows);
  void clear(const Board& board);
  void add_stone(Cell cell, Stone stone);
  void remove_stone();
  void hear_next(bool stays);
  void hear_all();

  const kernels::Trunk& trunk_;
  const std::uint16_t* numbers_ = windows::numbers_by_flanks().data();
  LargeBuffer rows_;
  Hearing hearing_;
  std::vector<Frame> frames_;
  std::vector<bool> passes_;  // For each move since the rebuild.
  int stones_ = 0;
  int heard_stones_ = 0;
  int settled_stones_ = 0;  // Those that only a fresh start takes back.
  Size size_{0, 0};
  Lines lines_{Size{}};
  std::array<std::uint16_t, Cell::kCount> row_of_cell_{};
};

}  // namespace fivefold
