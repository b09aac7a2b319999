#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <optional>

#include "board/tactics.h"
#include "eval/evaluator.h"
#include "search/shortlist.h"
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
    Shortlists* shortlists = nullptr;
  };

  // The table's move, unless it is Cell::none(), comes first; `skipped` never comes.
  MovePicker(const Board& board, const Guides& guides, Cell table_move, Cell skipped);

  // Nothing once the moves, or those within the limit, have run out.
  [[nodiscard]] std::optional<PickedMove> next(int surprise_limit = INT_MAX) {
    const PickedMove move = pick(surprise_limit);
    if (move.cell == Cell::none()) return std::nullopt;
    return move;
  }

  // Keeps a move that was handed out for later. False if it has no room.
  bool put_off(PickedMove move) {
    if (put_off_ == std::ssize(later_)) return false;
    later_[put_off_++] = move;
    return true;
  }
  [[nodiscard]] int waiting() const { return put_off_ - resumed_; }
  // The moves that were put off, in their order.
  [[nodiscard]] std::optional<PickedMove> resume() {
    if (resumed_ == put_off_) return std::nullopt;
    return later_[resumed_++];
  }

  // Once next() has run out, goes on to the cells far from any stone. False if they cannot help.
  bool widen();

 private:
  using Cells = std::array<Cell, Cell::kMaxArea>;
  using Logits = std::array<int, Cell::kMaxArea>;

  // Returns in a register, where an optional would go through memory and stall the caller.
  PickedMove pick(int surprise_limit);
  // Returns how many there are.
  int weigh(const CellSet& set, Cells& cells, Logits& logits) const;
  void fill(Shortlist& shortlist) const;
  void take_shortlist();
  void take_rest();
  void take(CellSet set);

  const Board& board_;
  Guides guides_;
  Cell table_move_;
  Cell skipped_;
  Shortlist shortlist_;
  PickedMove first_;  // The table's move, until it is handed out.
  bool has_rest_ = false;
  bool widened_ = false;
  int remaining_ = 0;
  int log_total_ = 0;  // With the top logit at 0.
  Logits ready_;       // A logit, above the index of its cell.
  int put_off_ = 0;
  int resumed_ = 0;
  std::array<PickedMove, 8> later_{};
};

}  // namespace fivefold
