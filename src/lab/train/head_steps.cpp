#include "lab/train/head_steps.h"

#include <algorithm>
#include <cmath>

namespace fivefold::lab {

using Layer = NetworkLayout::Layer;

HeadSteps::HeadSteps(const NetworkLayout& layout, int start, int heads, std::uint64_t seed)
    : layout_(layout),
      start_(start),
      heads_(heads),
      random_(seed),
      pooled_(layout.first.inputs),
      first_(layout.hidden),
      second_(layout.hidden),
      silences_(layout.hidden) {}

void HeadSteps::observe(const HeadInputs& inputs) {
  pooled_.observe(inputs.pooled);
  first_.observe(inputs.first);
  second_.observe(inputs.second);
  for (int unit = 0; unit < layout_.hidden; ++unit) {
    silences_[unit] = inputs.first[unit] > 0 ? 0 : silences_[unit] + 1;
  }
}

// Calls visit(whitening, start, outputs).
template <typename Visit>
void HeadSteps::for_each_layer(Visit visit) const {
  for (int head = 0; head < heads_; ++head) {
    const int start = start_ + head * layout_.head_size;
    visit(pooled_, start + layout_.first.start, layout_.first.outputs);
    visit(first_, start + layout_.second.start, layout_.second.outputs);
    visit(first_, start + layout_.policy.start, layout_.policy.outputs);
    visit(second_, start + layout_.value.start, layout_.value.outputs);
  }
}

void HeadSteps::step(Parameters& parameters, float rate, ThreadGroup& threads) {
  constexpr int kLongestSilence = 2000;
  for (Whitening* whitening : {&pooled_, &first_, &second_}) whitening->refresh();
  for_each_layer([&](const Whitening& whitening, int start, int outputs) {
    whitening.whiten_gradients(&parameters.gradients[start], outputs);
    whitening.whiten_weights(&parameters.values[start], outputs);
  });
  parameters.step(rate, threads);
  std::vector<int> renewed;
  for (int unit = 0; unit < layout_.hidden; ++unit) {
    if (silences_[unit] >= kLongestSilence) renewed.push_back(unit);
  }
  for (const int unit : renewed) renew(unit, parameters);
  for_each_layer([&](const Whitening& whitening, int start, int outputs) {
    whitening.restore_weights(&parameters.values[start], outputs);
  });
  // What follows a renewed unit does not hear it yet.
  for (const int unit : renewed) {
    for (int head = 0; head < heads_; ++head) {
      for (const Layer layer : {layout_.second, layout_.policy}) {
        const int row = start_ + head * layout_.head_size + layer.start + unit * layer.outputs;
        std::fill_n(&parameters.values[row], layer.outputs, 0);
      }
    }
  }
}

// Its weights are whitened, so with no bias it speaks in half of the positions.
void HeadSteps::renew(int unit, Parameters& parameters) {
  const Layer layer = layout_.first;
  const double spread = 1 / std::sqrt(layer.inputs);
  silences_[unit] = 0;
  for (int head = 0; head < heads_; ++head) {
    for (int input = 0; input <= layer.inputs; ++input) {
      const bool drawn = head == 0 && input < layer.inputs;
      parameters
          .values[start_ + head * layout_.head_size + layer.start + input * layer.outputs + unit] =
          drawn ? static_cast<float>((2 * random_.fraction() - 1) * spread) : 0;
    }
  }
}

}  // namespace fivefold::lab
