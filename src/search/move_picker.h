#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <optional>

#include "board/tactics.h"
#include "eval/evaluator.h"
#include "search/table.h"
#include "search/tunables.h"

namespace fivefold {

// Which cells have refuted other moves lately, for each colour.
class History {
 public:
  static constexpr int kLimit = 1 << 12;

  [[nodiscard]] int of(Color color, Cell cell) const {
    return scores_[index_of(color)][cell.index()];
  }
  // Moves the score toward ±kLimit, the less the nearer it is.
  void reward(Color color, Cell cell, int bonus) {
    std::int16_t& score = scores_[index_of(color)][cell.index()];
    score = static_cast<std::int16_t>(score + bonus - score * std::abs(bonus) / kLimit);
  }

 private:
  std::array<std::array<std::int16_t, Cell::kCount>, 2> scores_{};
};

struct PickedMove {
  Cell cell;
  int surprise = 0;  // -ln of its probability, in kLogitsPerNat units.
};

// Hands out a node's moves from the likeliest down. They may include fouls.
class MovePicker {
 public:
  struct Guides {
    Evaluator& evaluator;
    const History& history;
    const Tunables& tunables;
    Cell killer;
    const Table* table = nullptr;  // Told which positions are about to be looked up.
  };

  // The table's move, or Cell::none(), comes before anything is generated; `skipped` never comes.
  MovePicker(const Board& board, const Guides& guides, Cell table_move, Cell skipped)
      : board_(board), guides_(guides), table_move_(table_move), skipped_(skipped) {}

  // Nothing once the moves, or those within the limit, have run out.
  [[nodiscard]] std::optional<PickedMove> next(int surprise_limit = INT_MAX) {
    const PickedMove move = pick(surprise_limit);
    if (move.cell == Cell::none()) return std::nullopt;
    return move;
  }

  // Once next() has run out, goes on to the cells far from any stone. False if they cannot help.
  bool widen();

 private:
  enum class Stage : std::uint8_t { kTableMove, kUngenerated, kNear, kAll };
  static constexpr int kIndexBits = 9;
  static constexpr int kIndexMask = (1 << kIndexBits) - 1;
  static_assert(Cell::kMaxArea <= 1 << kIndexBits);

  // Returns in a register, where an optional would go through memory and stall the caller.
  PickedMove pick(int surprise_limit);
  void generate(const CellSet& cells);
  template <typename Test>
  void make_ready(Test test);

  const Board& board_;
  Guides guides_;
  Cell table_move_;
  Cell skipped_;
  Stage stage_ = Stage::kTableMove;
  int generated_ = 0;
  int remaining_ = 0;
  int log_total_ = 0;
  std::optional<int> bar_;  // Moves with a lower logit wait until the others have run out.
  std::array<Cell, Cell::kMaxArea> cells_;
  std::array<int, Cell::kMaxArea> logits_;
  std::array<int, Cell::kMaxArea> ready_;  // A logit, above the index of its cell.
};

}  // namespace fivefold
