#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/board.h"
#include "eval/evaluator.h"
#include "lab/train/samples.h"

namespace fivefold::lab {

// The bytes of rows of one size, end to end.
using Rows = std::vector<std::uint8_t>;
[[nodiscard]] Rows joined(std::span<const Rows> parts);

inline constexpr std::array<Rule, kRoleCount> kRuleOfRole{Rule::kFreestyle, Rule::kStandard,
                                                          Rule::kRenju, Rule::kRenju, Rule::kCaro};

// A position with a value and a policy, in the bytes that teacher/rows.py reads: one for each
// point, the role, x and y of the last move and of the one before, and 16 bits of value. The
// position must be one of moves in turn, with no pass or wall.
class Row {
 public:
  static constexpr std::uint8_t kMover = 0;
  static constexpr std::uint8_t kOpponent = 1;
  static constexpr std::uint8_t kNoChoice = 2;  // An empty point that loses at once.
  // From here a byte counts -ln of a move's probability.
  static constexpr std::uint8_t kSure = 3;
  static constexpr std::uint8_t kNever = 255;
  static constexpr int kStepsPerNat = 16;

  [[nodiscard]] static std::size_t bytes_for(Size size) { return size.area() + kExtras; }

  // A question: an even value, and no likely move.
  explicit Row(const Board& board);
  // The row at this index.
  Row(Size size, std::span<const std::uint8_t> rows, std::size_t index);
  explicit Row(const Sample& sample);

  [[nodiscard]] std::span<const std::uint8_t> bytes() const {
    return {bytes_.data(), bytes_for(size_)};
  }
  void append_to(Rows& rows) const { rows.insert(rows.end(), bytes().begin(), bytes().end()); }
  void write_at(std::span<std::uint8_t> rows, std::size_t index) const;
  // With its last two moves.
  [[nodiscard]] Position position() const;

  // The mover's expected result, from 0 to 1.
  [[nodiscard]] float value() const;
  void set_value(double value);

  struct Choice {
    Cell cell;
    float logit;
  };
  // The logits are the logarithms of the probabilities.
  [[nodiscard]] std::vector<Choice> choices() const;
  // Any logits, for some of the choices. The others are never played.
  void set_policy(std::span<const Choice> choices);

  // Labels it as the engine's model does.
  void judge(Evaluator& evaluator);

 private:
  static constexpr int kExtras = 7;
  static constexpr std::uint8_t kNoMove = 255;

  [[nodiscard]] std::span<std::uint8_t> points() { return std::span(bytes_).first(size_.area()); }

  Size size_;
  std::array<std::uint8_t, Cell::kMaxArea + kExtras> bytes_;
};

}  // namespace fivefold::lab
