#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "eval/pattern_model.h"
#include "lab/train/learner.h"

namespace fivefold::lab {
namespace {

// A weight is the sum of a term for each of its four shapes, a residual that all roles share, and
// one for its role, so that rare combinations stay sane.
class PatternLearner final : public Learner {
 public:
  explicit PatternLearner(int threads)
      : Learner(threads), gradients_(threads, std::vector<float>(kWeightCount)) {}

  Parameters& parameters() override { return parameters_; }

  void begin_batch() override {
    std::fill(folded_.begin(), folded_.end(), 0);
    for (std::vector<float>& own : gradients_) std::fill(own.begin(), own.end(), 0);
    for_each_term([&](int weight, int parameter, float scale) {
      folded_[weight] += scale * parameters_.values[parameter];
    });
  }

  float add(const Sample& sample, bool learns, TrainingLoss& losses, int thread) override {
    const Board board(sample.position());
    const int role = role_index(board.rule(), board.turn()) * PatternLayout::kRoleSize;
    std::vector<int> value_weights{role + PatternLayout::kSituationValue + situation_of(board)};
    std::vector<std::array<int, 2>> logit_weights;
    std::vector<float> logits;
    std::array<int, Cell::kCount> choice_of_cell;
    for (const Cell cell : board.empty_cells()) {
      const int own = role + combinations_.of(board.shapes(cell), board.turn());
      const int other = role + combinations_.of(board.shapes(cell), opponent(board.turn()));
      value_weights.push_back(PatternLayout::kMoverValue + own);
      value_weights.push_back(PatternLayout::kWaiterValue + other);
      if (sample.best == Cell::none() || !sample.choices.contains(cell)) continue;
      choice_of_cell[cell.index()] = static_cast<int>(logits.size());
      logit_weights.push_back(
          {PatternLayout::kAttackLogit + own, PatternLayout::kDefenceLogit + other});
      logits.push_back(folded_[logit_weights.back()[0]] + folded_[logit_weights.back()[1]]);
    }

    float log_odds = 0;
    for (const int weight : value_weights) log_odds += folded_[weight];
    const float by_log_odds = losses.add_value(log_odds, sample.value);
    std::vector<ChoiceShare> target;
    sample.for_each_target([&](Cell move, float share) {
      target.push_back({choice_of_cell[move.index()], share});
    });
    if (!target.empty()) losses.add_policy(logits, target);
    if (!learns) return log_odds;
    for (const int weight : value_weights) gradients_[thread][weight] += by_log_odds;
    for (std::size_t i = 0; i < logits.size(); ++i) {
      for (const int weight : logit_weights[i]) gradients_[thread][weight] += logits[i];
    }
    return log_odds;
  }

  void end_batch() override {
    for_each_term([&](int weight, int parameter, float scale) {
      for (const std::vector<float>& own : gradients_)
        parameters_.gradients[parameter] += scale * own[weight];
    });
    parameters_.touched = {{0, kRoleStart, 0.1F, 0},
                           {kRoleStart, kParameterCount - kRoleStart, 3, 0.05F}};
  }

  Weights quantised() override {
    begin_batch();
    Weights weights{ModelKind::kPattern, {0}, {}};
    for (int weight = 0; weight < kWeightCount; ++weight) {
      const float scale = is_logit(weight % PatternLayout::kRoleSize)
                              ? kLogitsPerNat
                              : kScorePerLogOdds * PatternLayout::kValueUnitsPerScore;
      weights.values.push_back(static_cast<std::int16_t>(
          std::clamp<long>(std::lround(folded_[weight] * scale), -INT16_MAX, INT16_MAX)));
    }
    return weights;
  }

  void start_from(const Weights& /*weights*/) override {
    throw InputError("a pattern model goes on only from its checkpoint");
  }

 private:
  static constexpr int kWeightCount = kRoleCount * PatternLayout::kRoleSize;
  // The optimiser works on whole vectors.
  static constexpr int kSharedStart = 4 * 16;
  static constexpr int kRoleStart = kSharedStart + (PatternLayout::kRoleSize + 15) / 16 * 16;
  static constexpr int kParameterCount = kRoleStart + (kWeightCount + 15) / 16 * 16;

  static bool is_logit(int offset) {
    return offset >= PatternLayout::kAttackLogit && offset < PatternLayout::kSituationValue;
  }

  template <typename Visit>
  void for_each_term(Visit visit) const {
    for (int weight = 0; weight < kWeightCount; ++weight) {
      const int offset = weight % PatternLayout::kRoleSize;
      // A value sums hundreds of weights where a logit sums two, so its steps must be finer.
      const float scale = is_logit(offset) || offset >= PatternLayout::kSituationValue ? 2 : 0.1F;
      visit(weight, kSharedStart + offset, scale);
      visit(weight, kRoleStart + weight, scale);
      if (offset >= PatternLayout::kSituationValue) continue;
      for (const Shape shape : combinations_.shapes(offset % PatternLayout::kCombinations)) {
        visit(weight, offset / PatternLayout::kCombinations * 16 + static_cast<int>(shape), scale);
      }
    }
  }

  const Combinations& combinations_ = Combinations::table();
  Parameters parameters_{kParameterCount};
  std::vector<float> folded_ = std::vector<float>(kWeightCount);
  std::vector<std::vector<float>> gradients_;  // For each thread.
};

}  // namespace

std::unique_ptr<Learner> make_pattern_learner(int threads) {
  return std::make_unique<PatternLearner>(threads);
}

}  // namespace fivefold::lab
