#pragma once

#include <array>
#include <memory>

#include "eval/evaluator.h"
#include "eval/weights.h"

// The linear model: a weight for each empty cell and colour, chosen by the cell's four shapes.
namespace fivefold {

// Where each weight is among those of one role. Roles follow one another.
struct PatternLayout {
  // The ways to pick four shapes, in any order.
  static constexpr int kCombinations = 1001;
  // Which kinds of threat each side holds, since the initiative is not a sum over cells.
  static constexpr int kSituations = 256;

  static constexpr int kMoverValue = 0;
  static constexpr int kWaiterValue = kCombinations;
  static constexpr int kAttackLogit = 2 * kCombinations;
  static constexpr int kDefenceLogit = 3 * kCombinations;
  static constexpr int kSituationValue = 4 * kCombinations;
  static constexpr int kRoleSize = kSituationValue + kSituations;

  // Value weights are finer than scores, since hundreds are summed.
  static constexpr int kValueUnitsPerScore = 8;
};

// Numbers the combinations of four shapes.
class Combinations {
 public:
  static const Combinations& table();

  [[nodiscard]] int of(Shapes shapes, Color color) const { return numbers_[shapes.key(color)]; }
  [[nodiscard]] const std::array<Shape, 4>& shapes(int number) const { return shapes_[number]; }

 private:
  Combinations();

  std::vector<std::uint16_t> numbers_;
  std::vector<std::array<Shape, 4>> shapes_;
};

[[nodiscard]] int situation_of(const Board& board);

// Weights that only grow with the shape. With exact tactics they play well enough to learn from.
[[nodiscard]] Weights prior_pattern_weights();

[[nodiscard]] std::shared_ptr<const Model> make_pattern_model(const Weights& weights);

}  // namespace fivefold
