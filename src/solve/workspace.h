#pragma once

#include <cstdint>

#include "board/board.h"
#include "solve/budget.h"

namespace fivefold::solve {

// Among a node's moves, a pass is the cell that is no cell.
inline constexpr Cell kPassCell = Cell::none();

// One thread's board. Every move on it is a node, charged to the budget.
class Workspace {
 public:
  // Plays a move or a pass for as long as it lives. Throws OutOfBudget.
  class Move {
   public:
    Move(Workspace& workspace, Cell cell) : board_(workspace.board_) {
      if (workspace.nodes_ - workspace.charged_ >= kNodesPerCheck) workspace.check_budget();
      ++workspace.nodes_;
      cell == kPassCell ? board_.pass() : board_.play(cell);
    }
    ~Move() { board_.undo(); }
    Move(const Move&) = delete;
    Move& operator=(const Move&) = delete;

   private:
    Board& board_;
  };

  Workspace(const Position& position, Budget& budget) : board_(position), budget_(budget) {}

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  void charge() {
    budget_.add(nodes_ - charged_);
    charged_ = nodes_;
  }

 private:
  static constexpr std::uint64_t kNodesPerCheck = 256;

  void check_budget() {
    charge();
    if (budget_.is_spent() || budget_.is_recalled()) throw OutOfBudget();
  }

  Board board_;
  Budget& budget_;
  std::uint64_t nodes_ = 0;
  std::uint64_t charged_ = 0;
};

}  // namespace fivefold::solve
