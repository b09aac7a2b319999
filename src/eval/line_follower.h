#pragma once

#include <cstdint>
#include <vector>

#include "board/board.h"

namespace fivefold {

// Keeps incremental state in step with a board, by comparing the hashes along its line of play.
class LineFollower {
 public:
  // `State` has rebuild(board), push(board, ply) to apply the move made at that ply, and pop().
  template <typename State>
  void catch_up(const Board& board, State& state) {
    while (!hashes_.empty() && (ply_ > board.ply() || hashes_.back() != board.hash_at(ply_))) {
      hashes_.pop_back();
      --ply_;
      if (!hashes_.empty()) state.pop();
    }
    if (hashes_.empty()) {
      state.rebuild(board);
      ply_ = board.ply();
      hashes_.push_back(board.hash());
    }
    while (ply_ < board.ply()) {
      state.push(board, ply_);
      hashes_.push_back(board.hash_at(++ply_));
    }
  }

 private:
  std::vector<std::uint64_t> hashes_;
  int ply_ = 0;  // Of the last hash.
};

}  // namespace fivefold
