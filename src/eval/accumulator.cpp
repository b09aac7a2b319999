#include "eval/accumulator.h"

#include <utility>

namespace fivefold {

Accumulator::Accumulator(int width, const std::int16_t* embeddings, const std::int16_t* bias)
    : width_(width),
      embeddings_(embeddings),
      rows_((1 + Cell::kMaxArea * kWindowsPerStone) * sizeof(std::int16_t) * 2 * width),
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
  for (int i = frame.exchange_count - 1; i >= 0; --i) {
    row_of_cell_[frame.exchanges[i].cell.index()] = frame.exchanges[i].old_row;
  }
  lines_.toggle(frame.cell, lines_.at(frame.cell));
}

void Accumulator::add_stone(Cell cell, Stone stone) {
  constexpr int kReach = windows::kReach;
  const int first_new_row = 1 + stones_ * kWindowsPerStone;
  Frame& frame = frames_[++stones_];
  const std::uint16_t* numbers = numbers_;
  const auto placed = static_cast<unsigned>(stone);
  int count = 0;
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const windows::Bits line = lines_.window(cell, direction, 2 * kReach);
#pragma GCC unroll 9
    for (int i = 0; i < windows::kLength; ++i) {
      const auto held = static_cast<unsigned>(windows::stone_at(line, kReach + i));
      const unsigned flanks = windows::flanks(line >> (2 * i));
      const unsigned removed = numbers[flanks] + held;
      const int place = 2 * kReach - i - (i < kReach ? 1 : 0);  // Of the stone among the flanks.
      const unsigned added =
          i == kReach ? removed + placed : numbers[flanks + (placed << (2 * place))] + held;
      // A wall's entry is written over by the next, which is cheaper than a branch.
      const Cell middle = cell.moved(direction, i - kReach);
      frame.exchanges[count] = {
          middle, std::exchange(row_of_cell_[middle.index()], first_new_row + count),
          static_cast<std::uint16_t>(removed), static_cast<std::uint16_t>(added)};
      count += held != static_cast<unsigned>(Stone::kWall) ? 1 : 0;
    }
  }
  frame.exchange_count = count;
  frame.cell = cell;
  lines_.toggle(cell, stone);
  kernels::update(width_, std::span(frame.exchanges).first(count), embeddings_,
                  rows_.as<std::int16_t>(), first_new_row, frames_[stones_ - 1].pool.data(),
                  frame.pool.data());
}

}  // namespace fivefold
