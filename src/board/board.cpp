#include "board/board.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "game/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr int kMostChangesPerMove = 4 * 2 * 5;

// Closes up a number whose odd bits are all zero.
constexpr std::uint64_t even_bits(std::uint64_t bits) {
  bits = (bits | bits >> 1) & 0x33333333;
  bits = (bits | bits >> 2) & 0x0F0F0F0F;
  bits = (bits | bits >> 4) & 0x00FF00FF;
  return (bits | bits >> 8) & 0xFFFF;
}

}  // namespace

Size require_engine_size(Size size) {
  if (std::max(size.width, size.height) > Cell::kMaxSide) {
    throw InputError(fmt::format("size {} is too large for the engine: its limit is {} a side",
                                 to_string(size), Cell::kMaxSide));
  }
  return size;
}

Board::Board(const Position& position)
    : size_(require_engine_size(position.size())),
      rule_(position.rule()),
      turn_(position.turn()),
      reach_(ShapeTable::reach(rule_)),
      table_(&ShapeTable::of(rule_)),
      lines_(size_),
      history_(kPast + 1) {
  const int variant = (static_cast<int>(rule_) * kMaxSide + size_.width) * kMaxSide + size_.height;
  std::uint64_t hash = Random(variant).next() ^ (turn_ == Color::kWhite ? kTurnKey : 0);
  for (int index = 0; index < size_.area(); ++index) {
    const Cell cell = Cell::at(size_.point(index));
    const Stone stone = position.at(cell.point());
    if (stone != Stone::kWall) board_cells_.insert(cell);
    if (stone == Stone::kEmpty) {
      empty_cells_.insert(cell);
      ++empty_count_;
    } else {
      lines_.toggle(cell, stone);
      hash ^= stone_key(cell, stone);
    }
  }
  for (const Cell cell : empty_cells_) {
    Shapes& shapes = shapes_[cell.index()];
    for (int direction = 0; direction < 4; ++direction) {
      const std::uint64_t window = lines_.window(cell, direction, reach_);
      shapes = shapes.with(direction, ShapeTable::pair(table_->pairs(), window, reach_));
    }
    refresh_threats(cell, shapes);
  }

  history_[kPast].hash = hash;
  const std::vector<Point>& moves = position.moves();
  for (std::size_t back = 0; back <= kPast && back < moves.size(); ++back) {
    const Point move = moves[moves.size() - 1 - back];
    if (move != kPass) history_[kPast - back].move = Cell::at(move);
  }
}

CellSet Board::candidates() const {
  const CellSet near = (board_cells_ - empty_cells_).surroundings() & empty_cells_;
  return near.empty() ? empty_cells_ : near;
}

Position Board::position() const {
  Position position(size_, rule_);
  for (const Point point : size_.points()) position.set(point, at(Cell::at(point)));
  position.set_turn(turn_);
  return position;
}

inline void Board::set_threats(Cell cell, Threats threats) {
  Threats& current = threats_[cell.index()];
  if (std::bit_cast<std::uint16_t>(current) == std::bit_cast<std::uint16_t>(threats)) return;
  // Nothing reads the count or the set of kNone, but updating them saves two branches.
  for (int side = 0; side < 2; ++side) {
    const int from = static_cast<int>(current[side]);
    const int to = static_cast<int>(threats[side]);
    --counts_[side][from];
    ++counts_[side][to];
    cells_[side][from].toggle(cell);
    cells_[side][to].toggle(cell);
  }
  current = threats;
}

inline void Board::refresh_threats(Cell cell, Shapes shapes) {
  set_threats(cell, {table_->threat(Color::kBlack, shapes), table_->threat(Color::kWhite, shapes)});
}

// Finds the neighbours that change without a branch, since none could be predicted, and with no
// store whose address waits on a table, since every later load would wait for that store.
template <int kReach>
inline Board::Change* Board::update_shapes(Cell cell, Change* next) {
  constexpr int kSlots = 16;  // For each direction.
  const std::uint8_t* pairs = table_->pairs();
  std::array<std::uint8_t, 4 * kSlots> fresh;
  std::uint64_t changed = 0;
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const std::uint64_t line = lines_.window(cell, direction, 2 * kReach);
    std::uint32_t differs = 0;  // Two bits a cell, like the line.
#pragma GCC unroll 11
    for (int i = 2 * kReach; i >= 0; --i) {
      differs *= 4;
      if (i == kReach) continue;
      const std::uint8_t pair = ShapeTable::pair(pairs, line >> (2 * i), kReach);
      const Shapes& old = shapes_.data()[cell.index() + (i - kReach) * Cell::step(direction)];
      fresh[direction * kSlots + i] = pair;
      differs += old.pair(direction) != pair ? 1 : 0;
    }
    const std::uint64_t occupied = (line | line >> 1) >> (2 * kReach);
    changed |= even_bits(differs & ~occupied) << (direction * kSlots);
  }

  for (; changed != 0; changed &= changed - 1) {
    const int slot = std::countr_zero(changed);
    const int direction = slot / kSlots;
    const Cell neighbour = cell.moved(direction, slot % kSlots - kReach);
    const Shapes before = shapes_[neighbour.index()];
    const Shapes after = before.with(direction, fresh[slot]);
    *next++ = {before, after, neighbour};
    shapes_[neighbour.index()] = after;
    refresh_threats(neighbour, after);
  }
  return next;
}

void Board::reserve_step() {
  const std::size_t steps = 2 * history_.size();
  history_.resize(steps);
  changes_.resize(steps * kMostChangesPerMove);
}

void Board::play(Cell cell) {
  assert(is_empty(cell));
  if (ply_ + kPast + 1 == static_cast<int>(history_.size())) reserve_step();
  Change* const first = changes_.data() + history_[ply_ + kPast].changes_end;
  const std::uint64_t hash = hash_after(cell);

  lines_.toggle(cell, stone_of(turn_));
  empty_cells_.toggle(cell);
  --empty_count_;
  set_threats(cell, {});
  Change* const end = reach_ == 4 ? update_shapes<4>(cell, first) : update_shapes<5>(cell, first);

  history_[++ply_ + kPast] = {hash, static_cast<int>(end - changes_.data()), cell};
  turn_ = opponent(turn_);
}

void Board::pass() {
  if (ply_ + kPast + 1 == static_cast<int>(history_.size())) reserve_step();
  const Step last = history_[ply_ + kPast];
  history_[++ply_ + kPast] = {last.hash ^ kTurnKey, last.changes_end, Cell::none()};
  turn_ = opponent(turn_);
}

void Board::undo() {
  assert(ply_ > 0);
  --ply_;
  turn_ = opponent(turn_);
  const Cell cell = move_at(ply_);
  if (cell == Cell::none()) return;

  for (const Change& change : changes_at(ply_)) {
    shapes_[change.cell.index()] = change.before;
    refresh_threats(change.cell, change.before);
  }
  refresh_threats(cell, shapes(cell));
  lines_.toggle(cell, stone_of(turn_));
  empty_cells_.toggle(cell);
  ++empty_count_;
}

}  // namespace fivefold
