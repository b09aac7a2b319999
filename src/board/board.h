#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/cell.h"
#include "board/lines.h"
#include "board/shapes.h"
#include "game/position.h"
#include "game/random.h"

namespace fivefold {

// Returns the size. Throws InputError if a side is longer than Cell::kMaxSide.
Size require_engine_size(Size size);

// The search's board. For each empty cell and colour it keeps what a stone there would make.
// It does not notice that a game is over: see Threat::kFive before a move.
class Board {
 public:
  // One empty cell's shapes, before and after a move.
  struct Change {
    Shapes before;
    Shapes after;
    Cell cell{};
  };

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

  // Of an empty cell. An occupied one keeps the shapes that it last had, and no threat.
  [[nodiscard]] Shapes shapes(Cell cell) const { return shapes_[cell.index()]; }
  [[nodiscard]] Shape shape(Color color, Cell cell, int direction) const {
    return shapes(cell).of(color, direction);
  }
  [[nodiscard]] Threat threat(Color color, Cell cell) const {
    return threats_[cell.index()][index_of(color)];
  }
  // The cells with exactly this threat, which must not be kNone.
  [[nodiscard]] const CellSet& cells(Color color, Threat threat) const {
    return cells_[index_of(color)][static_cast<int>(threat)];
  }
  [[nodiscard]] int count(Color color, Threat threat) const {
    return counts_[index_of(color)][static_cast<int>(threat)];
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

  // Moves and passes since construction, and what each of them did.
  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] std::uint64_t hash_at(int ply) const { return history_[ply + kPast].hash; }
  // The move from `ply` to the next, or Cell::none() for a pass. The position's own last moves
  // stand at -1 and -2.
  [[nodiscard]] Cell move_at(int ply) const { return history_[ply + kPast + 1].move; }
  [[nodiscard]] Color mover_at(int ply) const {
    return (ply_ - ply) % 2 == 0 ? turn_ : opponent(turn_);
  }
  [[nodiscard]] std::span<const Change> changes_at(int ply) const {
    return {changes_.data() + history_[ply + kPast].changes_end,
            changes_.data() + history_[ply + kPast + 1].changes_end};
  }

 private:
  // A position, with the move that led to it.
  struct Step {
    std::uint64_t hash = 0;
    int changes_end = 0;
    Cell move{};
  };
  using Threats = std::array<Threat, 2>;

  static constexpr int kPast = 1;
  static constexpr std::uint64_t kTurnKey = scramble(Cell::kCount * 4);

  static constexpr std::uint64_t stone_key(Cell cell, Stone stone) {
    return scramble(cell.index() * 4 + static_cast<int>(stone));
  }

  template <int kReach>
  Change* update_shapes(Cell cell, Change* next);
  void set_threats(Cell cell, Threats threats);
  void refresh_threats(Cell cell, Shapes shapes);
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
  std::array<std::array<std::int16_t, kThreatCount>, 2> counts_{};
  std::array<std::array<CellSet, kThreatCount>, 2> cells_{};
  std::array<Shapes, Cell::kCount> shapes_{};
  std::array<Threats, Cell::kCount> threats_{};
  std::vector<Step> history_;
  std::vector<Change> changes_;
};

}  // namespace fivefold
