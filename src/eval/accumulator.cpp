#include "eval/accumulator.h"

#include <algorithm>

namespace fivefold {

Accumulator::Accumulator(const kernels::Trunk& trunk)
    : trunk_(trunk),
      rows_(sizeof(std::int16_t) * kernels::first_row_after(Cell::kMaxArea) * trunk.plain),
      hearing_(trunk),
      frames_(1 + Cell::kMaxArea) {
  std::copy_n(trunk.bias, trunk.plain, rows_.as<std::int16_t>());
}

// A game's next position has most of the last one's stones, and these stay.
void Accumulator::rebuild(const Board& board) {
  const Size size = board.size();
  const auto cell_at = [size](int index) { return Cell::at(size.point(index)); };
  int kept = 0;
  while (kept < stones_) {
    const Cell cell = frames_[kept + 1].exchanges.centre;
    if (board.at(cell) != lines_.at(cell)) break;
    ++kept;
  }
  bool same_ground = size == size_;
  for (int index = 0; same_ground && index < size.area(); ++index) {
    same_ground =
        (board.at(cell_at(index)) == Stone::kWall) == (lines_.at(cell_at(index)) == Stone::kWall);
  }
  if (!same_ground || kept < settled_stones_) clear(board);
  while (stones_ > kept) remove_stone();
  passes_.clear();

  const auto add = [&](Cell cell) {
    if (board.at(cell) != lines_.at(cell)) add_stone(cell, board.at(cell));
  };
  // The last move is not settled, since another may be tried in its place.
  const Cell last = board.move_at(board.ply() - 1);
  for (int index = 0; index < size.area(); ++index) {
    if (cell_at(index) != last) add(cell_at(index));
  }
  settled_stones_ = stones_;
  add(last);
  if (trunk_.heard > 0) hearing_.settle(heard_stones_);
}

// A window without a stone has no embedding, so walls need no update of their own.
void Accumulator::clear(const Board& board) {
  size_ = board.size();
  stones_ = heard_stones_ = 0;
  row_of_cell_.fill(0);
  lines_ = Lines(size_);
  for (int index = 0; index < size_.area(); ++index) {
    const Cell cell = Cell::at(size_.point(index));
    if (board.at(cell) == Stone::kWall) lines_.toggle(cell, Stone::kWall);
  }
  if (trunk_.heard > 0) hearing_.clear(size_, lines_);
}

void Accumulator::push(const Board& board, int ply) {
  const Cell move = board.move_at(ply);
  passes_.push_back(move == Cell::none());
  if (move != Cell::none()) add_stone(move, stone_of(board.mover_at(ply)));
}

void Accumulator::pop() {
  const bool pass = passes_.back();
  passes_.pop_back();
  if (!pass) remove_stone();
}

void Accumulator::remove_stone() {
  const kernels::Exchanges& exchanges = frames_[stones_--].exchanges;
  const Cell centre = exchanges.centre;
  heard_stones_ = std::min(heard_stones_, stones_);
#pragma GCC unroll 33
  for (int slot = 0; slot < Star::kCells; ++slot) {
    row_of_cell_[Star::cell(centre, slot).index()] = exchanges.rows[slot];
  }
  lines_.toggle(centre, lines_.at(centre));
}

kernels::Sums Accumulator::sums() {
  if (trunk_.heard > 0) hear_all();
  return {rows_.as<std::int16_t>(), row_of_cell_.data(), &hearing_.ranks(stones_)};
}

const std::int32_t* Accumulator::pool() {
  if (pools_heard()) hear_all();
  return frames_[stones_].pool.data();
}

const std::int32_t* Accumulator::pool_with(Cell cell, Stone stone) {
  update_plain(cell, stone, pools_heard());
  if (pools_heard()) {
    hear_all();
    hear_next(false);
  }
  return frames_[stones_ + 1].pool.data();
}

void Accumulator::update_plain(Cell cell, Stone stone, bool keeps_rows) {
  Frame& frame = frames_[stones_ + 1];
  auto* rows = rows_.as<std::int16_t>();
  list_exchanges(cell, stone, frame.exchanges);
  kernels::update(trunk_, frame.exchanges, rows, frames_[stones_].pool.data(),
                  rows + kernels::first_row_after(stones_) * trunk_.plain, frame.pool.data(),
                  keeps_rows);
}

void Accumulator::add_stone(Cell cell, Stone stone) {
  update_plain(cell, stone, true);
  const int first_row = kernels::first_row_after(stones_++);
#pragma GCC unroll 33
  for (int slot = 0; slot < Star::kCells; ++slot) {
    row_of_cell_[Star::cell(cell, slot).index()] = static_cast<std::uint16_t>(first_row + slot);
  }
  lines_.toggle(cell, stone);
}

void Accumulator::hear_next(bool stays) {
  Frame& frame = frames_[heard_stones_ + 1];
  hearing_.add_stone(heard_stones_, frame.exchanges, rows_.as<std::int16_t>(),
                     frames_[heard_stones_].pool.data(), frame.pool.data(), stays);
}

void Accumulator::hear_all() {
  while (heard_stones_ < stones_) {
    hear_next(true);
    if (++heard_stones_ <= settled_stones_) hearing_.settle(heard_stones_);
  }
}

void Accumulator::list_exchanges(Cell cell, Stone stone, kernels::Exchanges& exchanges) const {
  constexpr int kReach = windows::kReach;
  const std::uint16_t* numbers = numbers_;
  const auto placed = static_cast<unsigned>(stone);
  const unsigned size = trunk_.embedding_size;
  // The new windows are seldom in the cache, and can be on their way while the rest are numbered.
  const int last_block = trunk_.plain / kernels::kBlock - 1;
  const auto fetched = [table = trunk_.embeddings, last_block](unsigned start) {
#pragma GCC unroll 2
    for (int block = 0; block < 2; ++block) {
      __builtin_prefetch(table + std::min(block, last_block) * kernels::kBlock + start);
    }
    return start;
  };

  exchanges.centre = cell;
  exchanges.rows[Star::kOwn] = row_of_cell_[cell.index()];
  std::array<windows::Bits, 4> lines;
  for (int direction = 0; direction < 4; ++direction) {
    lines[direction] = lines_.window(cell, direction, 2 * kReach);
  }
  // The search's hot code barely fits the processor's cache, so this stays a loop.
#pragma GCC unroll 1
  for (int direction = 0; direction < 4; ++direction) {
    const windows::Bits line = lines[direction];
    const unsigned own = numbers[windows::flanks(line >> (2 * kReach))];
    exchanges.removed[Star::kOwn + direction] = own * size;
    exchanges.added[Star::kOwn + direction] = fetched((own + placed) * size);
#pragma GCC unroll 8
    for (int along = 0; along < Star::kArm; ++along) {
      const int slot = direction * Star::kArm + along;
      const int i = kReach + Star::steps(along);
      const auto held = static_cast<unsigned>(windows::stone_at(line, kReach + i));
      const unsigned flanks = windows::flanks(line >> (2 * i));
      const int place = 2 * kReach - i - (i < kReach ? 1 : 0);  // Of the stone among the flanks.
      const unsigned scale = held == static_cast<unsigned>(Stone::kWall) ? 0 : size;
      exchanges.rows[slot] = row_of_cell_[cell.moved(direction, Star::steps(along)).index()];
      exchanges.removed[slot] = (numbers[flanks] + held) * scale;
      exchanges.added[slot] = fetched((numbers[flanks + (placed << (2 * place))] + held) * scale);
    }
  }
}

}  // namespace fivefold
