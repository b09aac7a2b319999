#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "board/board.h"
#include "eval/score.h"
#include "search/tunables.h"

namespace fivefold {

// How far the search has lately been from the evaluation after the same pairs of moves. The idea
// is the correction history of chess engines.
class Corrections {
 public:
  // Of the last two moves, of the opponent's last two, and of the mover's own.
  using Keys = std::array<unsigned, 3>;

  [[nodiscard]] static Keys keys(const Board& board) {
    return keys_of(board, board.ply() - 1, board.move_at(board.ply() - 1), board.turn());
  }
  [[nodiscard]] static Keys keys_after(const Board& board, Cell move) {
    return keys_of(board, board.ply(), move, opponent(board.turn()));
  }

  [[nodiscard]] Score of(const Keys& keys, const Tunables& tunables) const {
    return (gaps_[keys[0]] * tunables.correction_weight +
            gaps_[keys[1]] * tunables.correction_theirs +
            gaps_[keys[2]] * tunables.correction_own) /
           (100 * kUnitsPerScore);
  }

  // Running means, in which a deeper search counts for more.
  void learn(const Keys& keys, Score gap, Depth depth, const Tunables& tunables) {
    const int wanted = std::clamp(gap, -kLargestGap, kLargestGap) * kUnitsPerScore;
    const int rate =
        std::min(std::min(depth + kPly, 8 * kPly) * tunables.correction_rate / kPly, 256);
    for (const unsigned key : keys) {
      gaps_[key] = static_cast<std::int16_t>(gaps_[key] + (wanted - gaps_[key]) * rate / 256);
    }
  }

 private:
  static constexpr unsigned kGoldenRatio = 0x9E3779B1;
  static constexpr int kBits = 15;
  static constexpr int kUnitsPerScore = 16;
  static constexpr Score kLargestGap = 300;

  // The last move is made at `ply`.
  static Keys keys_of(const Board& board, int ply, Cell last, Color turn) {
    const auto ago = [&](int plies) {
      return ply - plies < -2 ? Cell::none() : board.move_at(ply - plies);
    };
    const auto key = [turn](int kind, Cell a, Cell b) {
      const int moves = (kind * Cell::kCount + a.index()) * Cell::kCount + b.index();
      return static_cast<unsigned>(moves * 2 + index_of(turn)) * kGoldenRatio >> (32 - kBits);
    };
    return {key(0, last, ago(1)), key(1, last, ago(2)), key(2, ago(1), ago(3))};
  }

  std::array<std::int16_t, 1 << kBits> gaps_{};
};

}  // namespace fivefold
