#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "board/board.h"
#include "eval/score.h"
#include "search/tunables.h"

namespace fivefold {

// How far the search has lately been from the evaluation after the same last two moves. The idea
// is the correction history of chess engines.
class Corrections {
 public:
  [[nodiscard]] static unsigned key(const Board& board) {
    return key_of(board.move_at(board.ply() - 1), board.move_at(board.ply() - 2), board.turn());
  }
  [[nodiscard]] static unsigned key_after(const Board& board, Cell move) {
    return key_of(move, board.move_at(board.ply() - 1), opponent(board.turn()));
  }

  [[nodiscard]] Score of(unsigned key) const { return gaps_[key] / kUnitsPerScore; }

  // A running mean, in which a deeper search counts for more.
  void learn(unsigned key, Score gap, Depth depth) {
    const int wanted = std::clamp(gap, -kLargestGap, kLargestGap) * kUnitsPerScore;
    const int step = (wanted - gaps_[key]) * std::min(depth + kPly, 8 * kPly) / (32 * kPly);
    gaps_[key] = static_cast<std::int16_t>(gaps_[key] + step);
  }

 private:
  static constexpr unsigned kGoldenRatio = 0x9E3779B1;
  static constexpr int kBits = 14;
  static constexpr int kUnitsPerScore = 16;
  static constexpr Score kLargestGap = 300;

  static unsigned key_of(Cell last, Cell own_last, Color turn) {
    const int moves = last.index() * Cell::kCount + own_last.index();
    return static_cast<unsigned>(moves * 2 + index_of(turn)) * kGoldenRatio >> (32 - kBits);
  }

  std::array<std::int16_t, 1 << kBits> gaps_{};
};

}  // namespace fivefold
