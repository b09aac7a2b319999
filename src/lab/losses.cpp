#include "lab/losses.h"

#include <algorithm>
#include <cmath>

#include "eval/score.h"

namespace fivefold::lab {

float Losses::add_value(float log_odds, float target) {
  const double x = log_odds;
  value += std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))) - x * target;
  ++samples;
  return kValueLossWeight * static_cast<float>(logistic(x) - target);
}

void Losses::add_policy(std::span<float> logits, int best) {
  constexpr float kNegligible = -20;  // Smaller shares would only slow the arithmetic.
  const float top = *std::max_element(logits.begin(), logits.end());
  const float gap = top - logits[best];
  float total = 0;
  for (float& logit : logits) total += logit = std::exp(std::max(logit - top, kNegligible));
  for (float& share : logits) share /= total;
  logits[best] -= 1;
  policy += gap + std::log(total);
  ++policy_samples;
  policy_hits += gap == 0 ? 1 : 0;
}

}  // namespace fivefold::lab
