#pragma once

#include <span>

#include "board/board.h"
#include "eval/score.h"

namespace fivefold {

// A move's logit is the natural logarithm of its probability times this, plus any constant.
inline constexpr int kLogitsPerNat = 64;

// A value's doubt says how far a search is expected to find it wrong: by kUsualError times
// e^(doubt / kDoubtsPerNat).
inline constexpr Score kUsualError = 120;
inline constexpr int kDoubtsPerNat = 4;
inline constexpr int kLeastDoubt = -4;
inline constexpr int kMostDoubt = 3;

// Judges the positions of one thread. It needs no word of moves and undos: each call catches up
// with the board it is given, so positions that are never judged cost nothing.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // For the side to move, within ±kMaxEvaluation. It means little where either side has a
  // five-point or the mover wins by fours, since the models are not trained there.
  [[nodiscard]] virtual Score value(const Board& board) = 0;
  // The value once this empty cell is played, for the side then to move. The board is left as it
  // was; a model may well not need to touch it.
  [[nodiscard]] virtual Score value_after(Board& board, Cell move) {
    board.play(move);
    const Score score = value(board);
    board.undo();
    return score;
  }
  // Of the last value. It is 0 for a model that has not learnt to tell.
  [[nodiscard]] virtual int doubt() const { return 0; }
  // Writes a logit for each of the empty cells in `moves`.
  virtual void policy(const Board& board, std::span<const Cell> moves, std::span<int> logits) = 0;
};

// The models keep separate weights for each of these.
enum class Role : std::uint8_t { kFreestyle, kStandard, kRenjuBlack, kRenjuWhite, kCaro };
inline constexpr int kRoleCount = 5;

[[nodiscard]] constexpr int role_index(Rule rule, Color mover) {
  Role role = rule == Rule::kFreestyle ? Role::kFreestyle : Role::kStandard;
  if (rule == Rule::kRenju) role = mover == Color::kBlack ? Role::kRenjuBlack : Role::kRenjuWhite;
  if (is_caro(rule)) role = Role::kCaro;
  return static_cast<int>(role);
}

}  // namespace fivefold
