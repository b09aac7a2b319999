#pragma once

#include <array>
#include <cstdint>

#include "board/board.h"
#include "eval/score.h"
#include "search/tunables.h"

namespace fivefold {

// How far the evaluation has lately been from the search, after a like pair of moves.
class Corrections {
 public:
  [[nodiscard]] static unsigned key(const Board& board) {
    const auto last = static_cast<unsigned>(board.move_at(board.ply() - 1).index());
    const auto own = static_cast<unsigned>(board.move_at(board.ply() - 2).index());
    return ((last * Cell::kCount + own) * 2 + index_of(board.turn())) * 0x9E3779B1U >> (32 - kBits);
  }
  [[nodiscard]] Score of(unsigned key) const { return gaps_[key] / kUnits; }
  void learn(unsigned key, Score gap, Depth depth) {
    const int weight = std::min(depth + kPly, 8 * kPly);
    gaps_[key] += (std::clamp(gap, -300, 300) * kUnits - gaps_[key]) * weight / (32 * kPly);
  }

 private:
  static constexpr int kBits = 14;
  static constexpr int kUnits = 16;
  std::array<std::int16_t, 1 << kBits> gaps_{};
};

}  // namespace fivefold
