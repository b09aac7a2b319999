#include "eval/accumulator.h"

#include <utility>

namespace fivefold {

Accumulator::Accumulator(int width, Pooling pooling, const std::int16_t* embeddings,
                         const std::int16_t* bias)
    : width_(width),
      pooling_(pooling),
      embeddings_(embeddings),
      rows_((1 + Cell::kMaxArea * kRowsPerStone) * sizeof(std::int16_t) * 2 * width),
      frames_(1 + Cell::kMaxArea) {
  std::copy_n(bias, 2 * width, rows_.as<std::int16_t>());
}

void Accumulator::rebuild(const Board& board) {
  const Size size = board.size();
  stones_ = 0;
  passes_.clear();
  row_of_cell_.fill(0);
  lines_ = Lines(size);
  // Walls first: a window without a stone has no embedding, so they need no update of their own.
  for (const Stone stone : {Stone::kWall, Stone::kBlack, Stone::kWhite}) {
    for (int index = 0; index < size.area(); ++index) {
      const Cell cell = Cell::at(size.point(index));
      if (board.at(cell) != stone) continue;
      if (stone == Stone::kWall) {
        lines_.toggle(cell, stone);
      } else {
        add_stone(cell, stone);
      }
    }
  }
}

void Accumulator::push(const Board& board, int ply) {
  const Cell move = board.move_at(ply);
  passes_.push_back(move == Cell::none());
  if (move != Cell::none()) add_stone(move, stone_of(board.mover_at(ply)));
}

void Accumulator::pop() {
  const bool pass = passes_.back();
  passes_.pop_back();
  if (pass) return;
  const Frame& frame = frames_[stones_--];
  const kernels::Exchanges& exchanges = frame.exchanges;
  row_of_cell_[exchanges.own_cell.index()] = frame.old_rows[0];
  for (int i = 0; i < exchanges.count; ++i) {
    row_of_cell_[exchanges.cells[i].index()] = frame.old_rows[1 + i];
  }
  lines_.toggle(exchanges.own_cell, lines_.at(exchanges.own_cell));
}

const std::int32_t* Accumulator::pool_with(Cell cell, Stone stone) {
  Frame& frame = frames_[stones_ + 1];
  list_exchanges(cell, stone, frame.exchanges);
  kernels::update(layer(), frame.exchanges, nullptr, frame.pool.data());
  return frame.pool.data();
}

void Accumulator::add_stone(Cell cell, Stone stone) {
  const int first_row = 1 + stones_ * kRowsPerStone;
  Frame& frame = frames_[stones_ + 1];
  kernels::Exchanges& exchanges = frame.exchanges;
  list_exchanges(cell, stone, exchanges);
  kernels::update(layer(), exchanges, rows_.as<std::int16_t>() + first_row * 2 * width_,
                  frame.pool.data());

  frame.old_rows[0] = std::exchange(row_of_cell_[cell.index()], first_row);
  for (int i = 0; i < exchanges.count; ++i) {
    frame.old_rows[1 + i] =
        std::exchange(row_of_cell_[exchanges.cells[i].index()], first_row + 1 + i);
  }
  lines_.toggle(cell, stone);
  ++stones_;
}

void Accumulator::list_exchanges(Cell cell, Stone stone, kernels::Exchanges& exchanges) const {
  constexpr int kReach = windows::kReach;
  constexpr int kChannelsPerCacheLine = 32;
  const std::uint16_t* numbers = numbers_;
  const auto placed = static_cast<unsigned>(stone);
  // The new windows are seldom in the cache, and can be on their way while the rest are numbered.
  const auto prefetch = [table = embeddings_, channels = std::size_t{2} * width_](unsigned window) {
    __builtin_prefetch(table + window * channels);
    __builtin_prefetch(table + window * channels + kChannelsPerCacheLine);
  };

  std::size_t count = 0;
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const windows::Bits line = lines_.window(cell, direction, 2 * kReach);
    const unsigned own = numbers[windows::flanks(line >> (2 * kReach))];
    exchanges.own_removed[direction] = own;
    exchanges.own_added[direction] = own + placed;
    prefetch(own + placed);
#pragma GCC unroll 9
    for (int i = 0; i < windows::kLength; ++i) {
      if (i == kReach) continue;
      const auto held = static_cast<unsigned>(windows::stone_at(line, kReach + i));
      const unsigned flanks = windows::flanks(line >> (2 * i));
      const int place = 2 * kReach - i - (i < kReach ? 1 : 0);  // Of the stone among the flanks.
      const unsigned added = numbers[flanks + (placed << (2 * place))] + held;
      prefetch(added);
      // A wall's entry is written over by the next, which is cheaper than a branch.
      exchanges.cells[count] = cell.moved(direction, i - kReach);
      exchanges.removed[count] = numbers[flanks] + held;
      exchanges.added[count] = added;
      count += held != static_cast<unsigned>(Stone::kWall) ? 1 : 0;
    }
  }
  exchanges.count = static_cast<int>(count);
  exchanges.own_cell = cell;
}

}  // namespace fivefold
