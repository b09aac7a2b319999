#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "base/random.h"
#include "board/cell.h"
#include "board/lines.h"
#include "board/shapes.h"
#include "game/position.h"

namespace fivefold {

// Returns the size. Throws InputError if a side is longer than Cell::kMaxSide.
Size require_engine_size(Size size);

// The search's board. For each empty cell and colour it keeps the threat that a stone there makes.
// It does not notice that a game is over: see Threat::kFive before a move.
class Board {
 public:
  // Starts at ply 0. Throws as require_engine_size does.
  explicit Board(const Position& position);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Rule rule() const { return rule_; }
  [[nodiscard]] Color turn() const { return turn_; }
  [[nodiscard]] Stone at(Cell cell) const { return lines_.at(cell); }
  [[nodiscard]] bool is_empty(Cell cell) const { return at(cell) == Stone::kEmpty; }
  [[nodiscard]] const Lines& lines() const { return lines_; }
  [[nodiscard]] const CellSet& empty_cells() const { return empty_cells_; }
  [[nodiscard]] int empty_count() const { return empty_count_; }
  // The empty cells near a stone, or all of them if there are none such.
  [[nodiscard]] CellSet candidates() const;
  // The stones and the side to move, without the moves.
  [[nodiscard]] Position position() const;

  // Read off the lines, whatever the cell itself holds.
  [[nodiscard]] Shapes shapes(Cell cell) const { return table_->shapes(lines_, cell); }
  [[nodiscard]] Shape shape(Color color, Cell cell, int direction) const {
    return table_->shape(color, lines_.window(cell, direction, reach_));
  }
  // An occupied cell has none.
  [[nodiscard]] Threat threat(Color color, Cell cell) const {
    return prospects_[cell.index()].threat(index_of(color));
  }
  // The cells with exactly this threat, which must be at least kDoubleThree.
  [[nodiscard]] const CellSet& cells(Color color, Threat threat) const {
    assert(threat >= Threat::kDoubleThree);
    return cells_[list_of(index_of(color), threat)];
  }
  [[nodiscard]] int count(Color color, Threat threat) const {
    assert(threat >= Threat::kDoubleThree);
    return counts_[list_of(index_of(color), threat)];
  }
  // The shape that `cell` would have with one more stone, `steps` away along the same line.
  [[nodiscard]] Shape shape_with(Color color, Cell cell, int direction, int steps,
                                 Stone stone) const {
    const std::uint64_t added = static_cast<std::uint64_t>(stone) << (2 * (reach_ + steps));
    return table_->shape(color, lines_.window(cell, direction, reach_) | added);
  }
  [[nodiscard]] int reach() const { return reach_; }

  // Whether the empty cell is forbidden to this colour. Exact.
  [[nodiscard]] bool is_foul(Color color, Cell cell) const {
    return has_fouls(rule_, color) && threat(color, cell) >= Threat::kDoubleThree &&
           is_black_foul(cell);
  }
  // Whether the side to move may play here.
  [[nodiscard]] bool is_legal(Cell cell) const { return is_empty(cell) && !is_foul(turn_, cell); }

  // Plays an empty cell for the side to move.
  void play(Cell cell);
  void pass();
  // Takes back a move or a pass.
  void undo();

  // Covers the stones, the side to move, the rule and the size.
  [[nodiscard]] std::uint64_t hash() const { return hash_at(ply_); }
  [[nodiscard]] std::uint64_t hash_after(Cell cell) const {
    return hash() ^ stone_key(cell, stone_of(turn_)) ^ kTurnKey;
  }

  // Moves and passes since construction.
  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] std::uint64_t hash_at(int ply) const { return history_[ply + kPast].hash; }
  // The move from `ply` to the next, or Cell::none() for a pass. The position's own last moves
  // stand at -1 and -2.
  [[nodiscard]] Cell move_at(int ply) const { return history_[ply + kPast + 1].move; }
  [[nodiscard]] Color mover_at(int ply) const {
    return (ply_ - ply) % 2 == 0 ? turn_ : opponent(turn_);
  }

 private:
  // What a stone would make on a cell, in one word, which moves in one instruction.
  class Prospect {
   public:
    Prospect() = default;
    Prospect(Cell cell, Shapes shapes, Threat black, Threat white)
        : bits_(std::bit_cast<std::uint32_t>(shapes) | static_cast<std::uint64_t>(black) << 32 |
                static_cast<std::uint64_t>(white) << 40 |
                static_cast<std::uint64_t>(cell.index()) << 48) {}

    [[nodiscard]] Cell cell() const { return Cell::from_index(static_cast<int>(bits_ >> 48)); }
    // Those below an open three may be out of date.
    [[nodiscard]] Shapes shapes() const {
      return std::bit_cast<Shapes>(static_cast<std::uint32_t>(bits_));
    }
    [[nodiscard]] Threat threat(int side) const {
      return static_cast<Threat>(bits_ >> (32 + 8 * side));
    }
    // Whether the two may belong in different lists.
    [[nodiscard]] bool relists(Prospect other) const {
      constexpr std::uint64_t kThreats = std::uint64_t{0xFFFF} << 32;
      constexpr std::uint64_t kListed = std::uint64_t{0xFEFE} << 32;
      return (((bits_ ^ other.bits_) & kThreats) != 0) & (((bits_ | other.bits_) & kListed) != 0);
    }

   private:
    std::uint64_t bits_ = 0;
  };
  // A position, with the move that led to it.
  struct Step {
    std::uint64_t hash = 0;
    std::uint64_t relisted = 0;  // A bit for each replaced prospect that changed its lists.
    int replaced_end = 0;
    Cell move{};
  };

  static constexpr int kPast = 1;
  static constexpr std::uint64_t kTurnKey = scramble(Cell::kCount * 4);

  static constexpr std::uint64_t stone_key(Cell cell, Stone stone) {
    return scramble(cell.index() * 4 + static_cast<int>(stone));
  }

  static constexpr int list_of(int side, Threat threat) {
    return side * kThreatCount + static_cast<int>(threat);
  }

  [[nodiscard]] Prospect prospect_of(Cell cell, Shapes shapes) const;
  template <int kShapeReach>
  void play_within(Cell cell);
  void relist(Prospect from, Prospect to);
  void reserve_step();
  [[nodiscard]] bool is_black_foul(Cell cell) const;

  Size size_;
  Rule rule_;
  Color turn_;
  int reach_;
  int ply_ = 0;
  int empty_count_ = 0;
  const ShapeTable* table_;
  Lines lines_;
  CellSet empty_cells_;
  CellSet board_cells_;  // All but the walls.
  // The lists of threats below kDoubleThree, which are too common to keep, hold nonsense.
  std::array<std::uint16_t, 2 * kThreatCount> counts_{};
  std::array<CellSet, 2 * kThreatCount> cells_{};
  std::array<Prospect, Cell::kCount> prospects_{};
  std::vector<Step> history_;
  std::vector<Prospect> replaced_;
};

}  // namespace fivefold
