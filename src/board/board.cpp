#include "board/board.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr int kMostReplaced = 1 + 4 * 2 * 5;  // By one move.

// A word for each direction, which the compiler keeps in one register on any processor.
using FourLines = std::uint32_t __attribute__((vector_size(16)));

// Finds the empty cells whose threats a stone can change. `lines` holds the eleven cells around the
// stone, and each bit of the result is an index into kNeighbours.
// A threat needs five cells in a row with two stones of one colour and no obstacle, and the stone
// must be among those five or, where overlines and caps count, beside them.
inline std::uint64_t affected_cells(FourLines lines, Stone stone, int reach) {
  constexpr std::uint32_t kLowBits = 0x155555;
  // A cell's low bit is about Black, and its high bit about White.
  const FourLines free = ~((lines & kLowBits) << 1 | (lines >> 1 & kLowBits));
  const FourLines own = lines | static_cast<std::uint32_t>(stone) << 10;

  const FourLines two_free = free & free >> 2;
  const FourLines five_free = two_free & two_free >> 4 & free >> 8;
  const FourLines either = own | own >> 2;
  const FourLines both = own & own >> 2;
  const FourLines two_own =
      both | both >> 4 | (either & either >> 4) | ((either | either >> 4) & own >> 8);
  const FourLines starts = five_free & two_own & (reach == 4 ? 0x0FFCU : 0x3FFFU);

  const FourLines first_two = starts | starts << 2;
  const FourLines covered = first_two | first_two << 4 | starts << 8;
  const FourLines cells = (covered | covered >> 1) & ~(own | own >> 1) & kLowBits;
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(cells);
  return low | high << 1;
}

struct Neighbour {
  std::int16_t offset;     // Of its index from the stone's.
  std::uint8_t direction;  // Of the line that they share.
  std::uint8_t shift;      // Of its window within that line, at a reach of 5.
};

constexpr auto kNeighbours = [] {
  std::array<Neighbour, 64> neighbours{};
  for (int bit = 0; bit < 64; ++bit) {
    const int direction = bit % 2 * 2 + bit / 32;
    const int place = bit % 32 / 2;
    neighbours[bit] = {static_cast<std::int16_t>((place - 5) * Cell::step(direction)),
                       static_cast<std::uint8_t>(direction), static_cast<std::uint8_t>(2 * place)};
  }
  return neighbours;
}();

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
    prospects_[cell.index()] = prospect_of(cell, shapes(cell));
    relist({}, prospects_[cell.index()]);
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

inline Board::Prospect Board::prospect_of(Cell cell, Shapes shapes) const {
  return {cell, shapes, table_->threat(Color::kBlack, shapes),
          table_->threat(Color::kWhite, shapes)};
}

inline void Board::relist(Prospect from, Prospect to) {
  for (int side = 0; side < 2; ++side) {
    --counts_[list_of(side, from.threat(side))];
    ++counts_[list_of(side, to.threat(side))];
    cells_[list_of(side, from.threat(side))].toggle(to.cell());
    cells_[list_of(side, to.threat(side))].toggle(to.cell());
  }
}

void Board::reserve_step() {
  const std::size_t steps = 2 * history_.size();
  history_.resize(steps);
  replaced_.resize(steps * kMostReplaced);
}

void Board::play(Cell cell) { reach_ == 4 ? play_within<4>(cell) : play_within<5>(cell); }

// No branch but the loops', since none could be predicted, and no store whose address waits on a
// table, since on some machines every later load would wait for it.
template <int kShapeReach>
void Board::play_within(Cell cell) {
  assert(is_empty(cell));
  if (ply_ + kPast + 1 == static_cast<int>(history_.size())) reserve_step();
  const int first = history_[ply_ + kPast].replaced_end;
  Prospect* const replaced = replaced_.data() + first;
  int count = 0;
  std::uint64_t relisted = 0;
  const auto replace = [&](Cell changed, Prospect after) {
    const Prospect before = replaced[count] = std::exchange(prospects_[changed.index()], after);
    relisted |= static_cast<std::uint64_t>(before.relists(after)) << count++;
  };
  replace(cell, {cell, {}, Threat::kNone, Threat::kNone});

  const Stone stone = stone_of(turn_);
  const std::uint8_t* pairs = table_->pairs();
  std::array<std::uint64_t, 4> lines;  // From the start of the first neighbour's window.
  FourLines near;
  for (int direction = 0; direction < 4; ++direction) {
    const std::uint64_t line = lines_.window(cell, direction, 10);
    near[direction] = static_cast<std::uint32_t>(line >> 10);
    lines[direction] = (line | static_cast<std::uint64_t>(stone) << 20) >> (2 * (5 - kShapeReach));
  }
  for (std::uint64_t affected = affected_cells(near, stone, kShapeReach); affected != 0;
       affected &= affected - 1) {
    const Neighbour& neighbour = kNeighbours[std::countr_zero(affected)];
    const Cell other = Cell::from_index(cell.index() + neighbour.offset);
    const std::uint8_t pair =
        ShapeTable::pair(pairs, lines[neighbour.direction] >> neighbour.shift, kShapeReach);
    replace(other,
            prospect_of(other, prospects_[other.index()].shapes().with(neighbour.direction, pair)));
  }
  for (std::uint64_t bits = relisted; bits != 0; bits &= bits - 1) {
    const Prospect before = replaced[std::countr_zero(bits)];
    relist(before, prospects_[before.cell().index()]);
  }

  const std::uint64_t hash = hash_after(cell);
  history_[++ply_ + kPast] = {hash, relisted, first + count, cell};
  lines_.toggle(cell, stone);
  empty_cells_.toggle(cell);
  --empty_count_;
  turn_ = opponent(turn_);
}

void Board::pass() {
  if (ply_ + kPast + 1 == static_cast<int>(history_.size())) reserve_step();
  const Step last = history_[ply_ + kPast];
  history_[++ply_ + kPast] = {last.hash ^ kTurnKey, 0, last.replaced_end, Cell::none()};
  turn_ = opponent(turn_);
}

void Board::undo() {
  assert(ply_ > 0);
  const Step step = history_[ply_ + kPast];
  const Step previous = history_[--ply_ + kPast];
  turn_ = opponent(turn_);
  if (step.move == Cell::none()) return;

  const Prospect* const replaced = replaced_.data() + previous.replaced_end;
  for (std::uint64_t bits = step.relisted; bits != 0; bits &= bits - 1) {
    const Prospect before = replaced[std::countr_zero(bits)];
    relist(prospects_[before.cell().index()], before);
  }
  for (const Prospect before : std::span(replaced, step.replaced_end - previous.replaced_end)) {
    prospects_[before.cell().index()] = before;
  }
  lines_.toggle(step.move, stone_of(turn_));
  empty_cells_.toggle(step.move);
  ++empty_count_;
}

}  // namespace fivefold
