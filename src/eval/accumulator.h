#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/board.h"
#include "eval/kernels.h"
#include "eval/large_buffer.h"
#include "eval/network_layout.h"

namespace fivefold {

// The network's first layer along a line of play: each cell's row of channels, and their pool.
// A move writes fresh rows for the cells that it touches, so that undo only resets their numbers.
class Accumulator {
 public:
  // `embeddings` has a row for each window, and `bias` is the row of a cell with no stone in sight.
  Accumulator(int width, Pooling pooling, const std::int16_t* embeddings, const std::int16_t* bias);

  void rebuild(const Board& board);
  void push(const Board& board, int ply);
  void pop();

  [[nodiscard]] kernels::FirstLayer layer() const {
    return {width_,
            pooling_,
            embeddings_,
            rows_.as<std::int16_t>(),
            row_of_cell_.data(),
            frames_[stones_].pool.data()};
  }
  // The pool with one more stone, which is not kept. Valid until the next call or move.
  [[nodiscard]] const std::int32_t* pool_with(Cell cell, Stone stone);

 private:
  static constexpr int kRowsPerStone = 1 + kernels::Exchanges::kMost;

  // The state after a stone, and what undoing that stone needs.
  struct Frame {
    alignas(64) std::array<std::int32_t, NetworkLayout::kMaxChannels> pool;
    kernels::Exchanges exchanges;
    std::array<std::uint16_t, kRowsPerStone> old_rows;
  };

  void list_exchanges(Cell cell, Stone stone, kernels::Exchanges& exchanges) const;
  void add_stone(Cell cell, Stone stone);

  int width_;
  Pooling pooling_;
  const std::int16_t* embeddings_;
  const std::uint16_t* numbers_ = windows::numbers_by_flanks().data();
  LargeBuffer rows_;
  std::vector<Frame> frames_;
  std::vector<bool> passes_;  // For each move since the rebuild.
  int stones_ = 0;
  Lines lines_{Size{}};
  std::array<std::uint16_t, Cell::kCount> row_of_cell_{};
};

}  // namespace fivefold
