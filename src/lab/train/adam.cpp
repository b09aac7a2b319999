#include <cmath>

#include "lab/train/learner.h"

namespace fivefold::lab {
namespace {

void adam(Parameters& parameters, Parameters::Range range, float rate) {
  constexpr float kMeanShare = 0.1F;
  constexpr float kSquareShare = 0.01F;
  constexpr float kTiny = 1e-12F;  // Keeps an idle parameter's moments out of the slow subnormals.
  float* __restrict values = parameters.values.data() + range.start;
  float* __restrict gradients = parameters.gradients.data() + range.start;
  float* __restrict means = parameters.mean.data() + range.start;
  float* __restrict squares = parameters.mean_square.data() + range.start;
  for (int i = 0; i < range.count; ++i) {
    const float gradient = gradients[i] + kTiny;
    means[i] += (gradient - means[i]) * kMeanShare;
    squares[i] += (gradient * gradient - squares[i]) * kSquareShare;
    const float move = means[i] / (std::sqrt(squares[i]) + range.damping);
    values[i] = values[i] * (1 - rate * range.decay) - move * rate;
    gradients[i] = 0;
  }
}

}  // namespace

void Parameters::step(float rate, ThreadGroup& threads) {
  const auto work = [&](std::size_t index, int) {
    adam(*this, touched[index], rate);
    return true;
  };
  threads.for_each(touched.size(), work, kRowsPerChunk);
  touched.clear();
}

}  // namespace fivefold::lab
