#include "lab/gradients.h"

#include "eval/network_layout.h"
#include "lab/learner.h"

// Highway compiles this file once for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lab/gradients.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fivefold::lab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Layout = NetworkLayout;

constexpr hn::CappedTag<float, 16> kFloats;
using Floats = hn::Vec<decltype(kFloats)>;

constexpr float kMaxCell = static_cast<float>(Layout::kMaxCellActivation) / Layout::kCellScale;
constexpr float kMaxPooled = static_cast<float>(Layout::kMaxPooled) / Layout::kHeadScale;
constexpr float kMaxHidden = static_cast<float>(Layout::kMaxHidden) / Layout::kHeadScale;
constexpr float kPoolShare =
    static_cast<float>(Layout::kCellScale >> Layout::kPoolShift) / Layout::kHeadScale;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(kFloats)); }
HWY_INLINE Floats all(float value) { return hn::Set(kFloats, value); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(kFloats, from); }
HWY_INLINE void store(Floats values, float* to) { hn::StoreU(values, kFloats, to); }
HWY_INLINE void add_to(float* sums, Floats terms) { store(hn::Add(load(sums), terms), sums); }

HWY_INLINE void add_scaled(float* sums, const float* terms, float scale, int count) {
#pragma GCC unroll 4
  for (int i = 0; i < count; i += lanes()) add_to(sums + i, hn::Mul(load(terms + i), all(scale)));
}

HWY_INLINE float dot(const float* a, const float* b, int count) {
  Floats sum = all(0);
  for (int i = 0; i < count; i += lanes()) sum = hn::MulAdd(load(a + i), load(b + i), sum);
  return hn::GetLane(hn::SumOfLanes(kFloats, sum));
}

// A clamped output passes its gradient on only from between its bounds.
HWY_INLINE Floats gated(Floats gradient, Floats output, float highest) {
  return hn::IfThenElseZero(hn::And(hn::Gt(output, all(0)), hn::Lt(output, all(highest))),
                            gradient);
}

template <int kWidth>
class Pass {
 public:
  Pass(Pooling pooling, const NetworkInput& input, NetworkArrays weights)
      : squares_(pooling == Pooling::kSquares), input_(input), weights_(weights) {}

  float forward(Losses& losses) {
    embed_cells();
    dense(kLayout.first, pooled_.data(), first_.data());
    clamp(first_);
    dense(kLayout.second, first_.data(), second_.data());
    clamp(second_);
    const float log_odds = dot(weights_.head + kLayout.value.start, second_.data(), kHidden) +
                           weights_.head[kLayout.value.bias()];
    by_log_odds_ = losses.add_value(log_odds, input_.value);

    dense(kLayout.policy, first_.data(), policy_.data());
    for (std::size_t i = 0; i < input_.choices.size(); ++i) {
      logits_[i] = 0;
      for (const int place : input_.choices[i])
        logits_[i] += weights_.head[kLayout.place_biases + place];
    }
    for (std::size_t i = 0; i < input_.cells.size(); ++i) {
      const int choice = input_.cells[i].choice;
      if (choice >= 0) logits_[choice] += dot(cells_[i].data(), policy_.data(), kChannels);
    }
    if (input_.best >= 0) {
      losses.add_policy(std::span(logits_).first(input_.choices.size()), input_.best);
    }
    return log_odds;
  }

  // Each `by_` array is the loss's gradient by the like-named output, as logits_ now is.
  void backward(NetworkArrays gradients) {
    Channels by_policy{};
    for (std::size_t i = 0; i < input_.choices.size(); ++i) {
      for (const int place : input_.choices[i])
        gradients.head[kLayout.place_biases + place] += logits_[i];
    }
    for (std::size_t i = 0; i < input_.cells.size(); ++i) {
      const int choice = input_.cells[i].choice;
      if (choice >= 0) add_scaled(by_policy.data(), cells_[i].data(), logits_[choice], kChannels);
    }

    Hidden by_second{};
    Hidden by_first{};
    Channels by_pooled{};
    gradients.head[kLayout.value.bias()] += by_log_odds_;
    add_scaled(gradients.head + kLayout.value.start, second_.data(), by_log_odds_, kHidden);
    add_scaled(by_second.data(), weights_.head + kLayout.value.start, by_log_odds_, kHidden);
    for (int i = 0; i < kHidden; i += lanes()) {
      store(gated(load(&by_second[i]), load(&second_[i]), kMaxHidden), &by_second[i]);
    }
    dense_back(kLayout.second, first_, kMaxHidden, by_second.data(), gradients.head, by_first);
    dense_back(kLayout.policy, first_, kMaxHidden, by_policy.data(), gradients.head, by_first);
    dense_back(kLayout.first, pooled_, kMaxPooled, by_first.data(), gradients.head, by_pooled);
    embed_cells_back(by_pooled, gradients.table);
  }

 private:
  static constexpr Layout kLayout{kWidth};
  static constexpr int kChannels = kLayout.channels;
  static constexpr int kHidden = Layout::kHidden;
  using Channels = std::array<float, kChannels>;
  using Hidden = std::array<float, kHidden>;

  static std::array<float*, 4> rows_of(float* table, const NetworkInput::SeenCell& cell, int view) {
    std::array<float*, 4> rows{};
    for (int i = 0; i < 4; ++i) rows[i] = table + kLayout.embedding(cell.windows[i][view]);
    return rows;
  }

  void embed_cells() {
    Channels pool{};
    for (std::size_t cell = 0; cell < input_.cells.size(); ++cell) {
      for (int view = 0; view < 2; ++view) {
        const std::array<float*, 4> rows = rows_of(weights_.table, input_.cells[cell], view);
        for (int i = 0; i < kWidth; i += lanes()) {
          Floats sum = load(weights_.table + i);
          for (const float* row : rows) sum = hn::Add(sum, load(row + i));
          sum = hn::Clamp(sum, all(0), all(kMaxCell));
          store(sum, &cells_[cell][view * kWidth + i]);
          add_to(&pool[view * kWidth + i], squares_ ? hn::Mul(sum, sum) : sum);
        }
      }
    }
    for (int i = 0; i < kChannels; ++i) pooled_[i] = std::min(pool[i] * kPoolShare, kMaxPooled);
  }

  // Overwrites each cell's channels with the gradient by their sums.
  void embed_cells_back(const Channels& by_pooled, float* gradients) {
    Channels by_bias{};
    std::array<std::uint16_t, 4 * Cell::kMaxArea> with_stones;  // 4 * cell + direction
    int count = 0;
    for (std::size_t cell = 0; cell < input_.cells.size(); ++cell) {
      const NetworkInput::SeenCell& seen = input_.cells[cell];
      const Floats by_logit = all(seen.choice >= 0 ? logits_[seen.choice] : 0);
      for (int i = 0; i < kChannels; i += lanes()) {
        const Floats output = load(&cells_[cell][i]);
        const Floats slope = squares_ ? hn::Mul(output, all(2 * kPoolShare)) : all(kPoolShare);
        const Floats by_output =
            hn::MulAdd(load(&by_pooled[i]), slope, hn::Mul(load(&policy_[i]), by_logit));
        const Floats by_sum = gated(by_output, output, kMaxCell);
        store(by_sum, &cells_[cell][i]);
        add_to(&by_bias[i], by_sum);
      }
      for (int direction = 0; direction < 4; ++direction) {
        with_stones[count] = static_cast<std::uint16_t>(4 * cell + direction);
        count += seen.windows[direction][0] != 0 ? 1 : 0;
      }
    }
    for (int view = 0; view < 2; ++view) add_scaled(gradients, &by_bias[view * kWidth], 1, kWidth);
    for (const int window : std::span(with_stones).first(count)) {
      for (int view = 0; view < 2; ++view) {
        float* row =
            gradients + kLayout.embedding(input_.cells[window / 4].windows[window % 4][view]);
        add_scaled(row, &cells_[window / 4][view * kWidth], 1, kWidth);
      }
    }
  }

  HWY_INLINE void dense(Layout::Layer layer, const float* inputs, float* outputs) const {
    std::copy_n(weights_.head + layer.bias(), layer.outputs, outputs);
    for (int i = 0; i < layer.inputs; ++i) {
      add_scaled(outputs, weights_.head + layer.start + i * layer.outputs, inputs[i],
                 layer.outputs);
    }
  }

  // The inputs were clamped from 0 to `highest`, and `by_inputs` is from before that.
  template <typename Inputs>
  HWY_INLINE void dense_back(Layout::Layer layer, const Inputs& inputs, float highest,
                             const float* by_outputs, float* gradients, Inputs& by_inputs) const {
    add_scaled(gradients + layer.bias(), by_outputs, 1, layer.outputs);
    for (int i = 0; i < layer.inputs; ++i) {
      if (inputs[i] <= 0) continue;
      const int row = layer.start + i * layer.outputs;
      add_scaled(gradients + row, by_outputs, inputs[i], layer.outputs);
      if (inputs[i] < highest) by_inputs[i] += dot(weights_.head + row, by_outputs, layer.outputs);
    }
  }

  static void clamp(Hidden& values) {
    for (int i = 0; i < kHidden; i += lanes()) {
      store(hn::Clamp(load(&values[i]), all(0), all(kMaxHidden)), &values[i]);
    }
  }

  bool squares_;
  const NetworkInput& input_;
  NetworkArrays weights_;
  alignas(64) std::array<Channels, Cell::kMaxArea> cells_;
  Channels pooled_;
  Channels policy_;
  Hidden first_;
  Hidden second_;
  std::array<float, Cell::kMaxArea> logits_;
  float by_log_odds_ = 0;
};

template <int kWidth>
float run_at(Pooling pooling, const NetworkInput& input, NetworkArrays weights,
             const NetworkArrays* gradients, Losses& losses) {
  Pass<kWidth> pass(pooling, input, weights);
  const float log_odds = pass.forward(losses);
  if (gradients != nullptr) pass.backward(*gradients);
  return log_odds;
}

float run_pass(int width, Pooling pooling, const NetworkInput& input, NetworkArrays weights,
               const NetworkArrays* gradients, Losses& losses) {
  const auto run = width == 16 ? run_at<16> : width == 32 ? run_at<32> : run_at<64>;
  return run(pooling, input, weights, gradients, losses);
}

void add_all(float* sums, const float* terms, int count) { add_scaled(sums, terms, 1, count); }

void adam(Parameters& parameters, float rate) {
  constexpr float kMeanShare = 0.1F;
  constexpr float kSquareShare = 0.01F;
  constexpr float kTiny = 1e-12F;  // Keeps an idle parameter's moments out of the slow subnormals.
  for (const Parameters::Range range : parameters.touched) {
    for (int i = range.start; i < range.start + range.count; i += lanes()) {
      const Floats gradient = hn::Add(load(&parameters.gradients[i]), all(kTiny));
      Floats mean = load(&parameters.mean[i]);
      Floats square = load(&parameters.mean_square[i]);
      mean = hn::MulAdd(hn::Sub(gradient, mean), all(kMeanShare), mean);
      square = hn::MulAdd(hn::MulSub(gradient, gradient, square), all(kSquareShare), square);
      const Floats move = hn::Div(mean, hn::Add(hn::Sqrt(square), all(range.damping)));
      const Floats decayed = hn::Mul(load(&parameters.values[i]), all(1 - rate * range.decay));
      store(hn::NegMulAdd(move, all(rate), decayed), &parameters.values[i]);
      store(mean, &parameters.mean[i]);
      store(square, &parameters.mean_square[i]);
      store(all(0), &parameters.gradients[i]);
    }
  }
}

}  // namespace fivefold::lab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fivefold::lab {

HWY_EXPORT(run_pass);
HWY_EXPORT(add_all);
HWY_EXPORT(adam);

float run_network(int width, Pooling pooling, const NetworkInput& input, NetworkArrays weights,
                  const NetworkArrays* gradients, Losses& losses) {
  return HWY_DYNAMIC_DISPATCH(run_pass)(width, pooling, input, weights, gradients, losses);
}

void add_floats(float* sums, const float* terms, int count) {
  HWY_DYNAMIC_DISPATCH(add_all)(sums, terms, count);
}

void Parameters::step(float rate) {
  HWY_DYNAMIC_DISPATCH(adam)(*this, rate);
  touched.clear();
}

}  // namespace fivefold::lab
#endif
