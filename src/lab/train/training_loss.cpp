#include "lab/train/training_loss.h"

#include <algorithm>
#include <cmath>

#include "eval/evaluator.h"

namespace fivefold::lab {

float TrainingLoss::add_value(float log_odds, float target) {
  const double x = log_odds;
  value += std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))) - x * target;
  ++samples;
  return kValueLossWeight * static_cast<float>(logistic(x) - target);
}

// The error is taken to follow Laplace's law.
float TrainingLoss::add_doubt(float log_error, float log_odds, float target) {
  constexpr double kSure = 5;  // In log-odds, as are the errors.
  constexpr double kLargestError = 3;
  constexpr double kLeastError = 0.05;
  const double share = std::clamp<double>(target, logistic(-kSure), logistic(kSure));
  // In steps, so that the value has nothing to learn from this loss.
  const double said = std::round(8 * std::clamp<double>(log_odds, -kSure, kSure)) / 8;
  const double error = std::min(std::abs(std::log(share / (1 - share)) - said), kLargestError);
  const double ratio =
      (error + kLeastError) * kScorePerLogOdds / kUsualError * std::exp(-log_error);
  doubt += log_error + ratio;
  return kDoubtLossWeight * static_cast<float>(1 - ratio);
}

void TrainingLoss::add_policy(std::span<float> logits, std::span<const ChoiceShare> target) {
  constexpr float kNegligible = -20;  // Smaller shares would only slow the arithmetic.
  const float top = *std::max_element(logits.begin(), logits.end());
  policy_hits += logits[target.front().choice] == top ? 1 : 0;
  for (const auto [choice, share] : target) policy += share * (top - logits[choice]);
  float total = 0;
  for (float& logit : logits) total += logit = std::exp(std::max(logit - top, kNegligible));
  for (float& share : logits) share /= total;
  for (const auto [choice, share] : target) logits[choice] -= share;
  policy += std::log(total);
  ++policy_samples;
}

TrainingLoss& TrainingLoss::operator+=(const TrainingLoss& other) {
  value += other.value;
  policy += other.policy;
  doubt += other.doubt;
  samples += other.samples;
  policy_samples += other.policy_samples;
  policy_hits += other.policy_hits;
  return *this;
}

}  // namespace fivefold::lab
