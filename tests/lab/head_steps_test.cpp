#include "lab/train/head_steps.h"

#include <gtest/gtest.h>

namespace fivefold::lab {
namespace {

TEST(Whitening, AStepInItsCoordinatesUndoesTheInputsCorrelations) {
  constexpr int kInputs = 3;
  constexpr int kCount = 200;
  Random random(1);
  Whitening whitening(kInputs);
  std::array<std::array<double, kInputs + 1>, kInputs + 1> products{};
  for (int n = 0; n < kCount; ++n) {
    const auto common = static_cast<float>(5 + 3 * random.fraction());
    const std::array<float, kInputs + 1> inputs{
        common, common + static_cast<float>(random.fraction()), random.chance(0.5) ? 2.0F : 0, 1};
    whitening.observe(std::span(inputs).first(kInputs));
    for (int i = 0; i <= kInputs; ++i) {
      for (int j = 0; j <= kInputs; ++j) products[i][j] += inputs[i] * inputs[j] / kCount;
    }
  }
  whitening.refresh();

  const std::array<float, kInputs + 1> layer{0.5F, -1, 2, 0.25F};
  std::array step = layer;
  whitening.whiten_gradients(step.data(), 1);
  whitening.restore_weights(step.data(), 1);
  std::array weights = layer;
  whitening.whiten_weights(weights.data(), 1);
  whitening.restore_weights(weights.data(), 1);
  for (int i = 0; i <= kInputs; ++i) {
    double product = i < kInputs ? Whitening::kLeastVariance * step[i] : 0;
    for (int j = 0; j <= kInputs; ++j) product += products[i][j] * step[j];
    EXPECT_NEAR(product, layer[i], 2e-3);
    EXPECT_NEAR(weights[i], layer[i], 1e-5);
  }
}

TEST(HeadSteps, ASilentUnitStartsAfreshUnheard) {
  const NetworkLayout layout{{16}};
  Parameters parameters(layout.head_size);
  std::ranges::fill(parameters.values, 0.5F);
  HeadSteps steps(layout, 0, 1, 1);
  Random random(1);
  std::vector<HeadInputs> seen(2500);
  for (HeadInputs& inputs : seen) {
    for (float& input : inputs.pooled) input = static_cast<float>(1 + random.fraction());
    inputs.first.fill(1);
    inputs.first[7] = 0;
    steps.observe(inputs);
  }
  ThreadGroup threads(1);
  steps.step(parameters, 0, threads);

  const std::vector<float>& values = parameters.values;
  int speaks = 0;
  for (const HeadInputs& inputs : seen) {
    float sum = values[layout.first.bias() + 7];
    for (int i = 0; i < layout.first.inputs; ++i)
      sum += inputs.pooled[i] * values[i * layout.hidden + 7];
    speaks += sum > 0 ? 1 : 0;
  }
  EXPECT_NEAR(speaks, 1250, 100);
  EXPECT_EQ(values[layout.second.start + 7 * layout.hidden], 0);
  EXPECT_EQ(values[layout.policy.start + 7 * layout.channels], 0);
  EXPECT_NEAR(values[6], 0.5, 1e-4);
}

}  // namespace
}  // namespace fivefold::lab
