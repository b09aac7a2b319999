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
    const auto last = static_cast<unsigned>(board.move_at(board.ply() - 1).index());
    const auto own = static_cast<unsigned>(board.move_at(board.ply() - 2).index());
    return ((last * Cell::kCount + own) * 2 + index_of(board.turn())) * kGoldenRatio >>
           (32 - kBits);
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

  std::array<std::int16_t, 1 << kBits> gaps_{};
};

}  // namespace fivefold
