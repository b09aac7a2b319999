#include "eval/hearing.h"

#include <algorithm>

namespace fivefold {

Hearing::Hearing(const kernels::Trunk& trunk)
    : trunk_(trunk),
      span_(windows::kReach + trunk.layout.reach),
      room_(sizeof(std::int16_t) * (Cell::kMaxSide + Cell::kMaxArea * (2 * span_ + 1)) *
            (Cell::kMaxSide + kernels::kRankExtras) * trunk.heard),
      windows_(sizeof(kernels::CellWindows) * kernels::first_row_after(Cell::kMaxArea)),
      ranks_(1 + Cell::kMaxArea) {}

void Hearing::clear(Size size, const Lines& walls) {
  size_ = size;
  settled_ = 0;
  const int heard = trunk_.heard;
  for (int y = 0; y < size.height; ++y) {
    std::int16_t* cell = rank_room(y);
    ranks_.front()[y] = cell;
    for (int x = 0; x <= size.width; ++x, cell += heard) {
      if (walls.at(Cell::at({x, y})) == Stone::kWall) {
        std::fill_n(cell, heard, kernels::kDeaf);
      } else {
        std::copy_n(trunk_.bias + trunk_.plain, heard, cell);
      }
    }
    std::fill_n(cell, heard, 0);
  }
}

void Hearing::add_stone(int stones, const kernels::Exchanges& exchanges, const std::int16_t* rows,
                        const std::int32_t* pool, std::int32_t* new_pool, bool stays) {
  const int first_row = kernels::first_row_after(stones);
  auto* windows = windows_.as<kernels::CellWindows>();
  std::int16_t* rank = rank_room(size_.height + (stones - settled_) * (2 * span_ + 1));
  const int step = stays ? rank_size() : 0;
  kernels::hear(trunk_, exchanges,
                {size_, rows, first_row, windows, &ranks_[stones], pool, rank, step, new_pool});
  if (!stays) return;

  kernels::Ranks& ranks = ranks_[stones + 1] = ranks_[stones];
  const int centre = exchanges.centre.point().y;
  const int last = std::min(centre + span_, size_.height - 1);
  for (int y = std::max(centre - span_, 0); y <= last; ++y, rank += step) ranks[y] = rank;
}

void Hearing::settle(int stones) {
  settled_ = stones;
  for (int y = 0; y < size_.height; ++y) {
    const std::int16_t*& rank = ranks_[stones][y];
    if (rank != rank_room(y)) std::copy_n(rank, rank_size(), rank_room(y));
    rank = rank_room(y);
  }
}

}  // namespace fivefold
