#include "lab/train/gradients.h"

#include <algorithm>

// Highway compiles this file once for each target, but for those whose vectors have no fixed size,
// and so cannot be paired.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lab/train/gradients.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "lab/train/floats-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fivefold::lab::HWY_NAMESPACE {

using Layout = NetworkLayout;

constexpr float kMaxCell = static_cast<float>(Layout::kMaxCellActivation) / Layout::kCellScale;
constexpr float kMaxPooled = static_cast<float>(Layout::kMaxPooled) / Layout::kHeadScale;
constexpr float kMaxHidden = static_cast<float>(Layout::kMaxHidden) / Layout::kHeadScale;
constexpr float kPoolShare =
    static_cast<float>(Layout::kCellScale >> Layout::kPoolShift) / Layout::kHeadScale;

HWY_INLINE void add_to(float* sums, Floats terms) { store(add(load(sums), terms), sums); }
HWY_INLINE Floats activate(Floats sum) { return clamped(sum, kMaxCell); }

HWY_INLINE void add_scaled(float* sums, const float* terms, float scale, int count) {
#pragma GCC unroll 4
  for (int i = 0; i < count; i += lanes()) add_to(sums + i, mul(load(terms + i), all(scale)));
}

HWY_INLINE float dot(const float* a, const float* b, int count) {
  Floats sum = all(0);
  for (int i = 0; i < count; i += lanes()) sum = mul_add(load(a + i), load(b + i), sum);
  return sum_of(sum);
}

// Channels do not mix below the head, so the cells are passed through for one vector of channels at
// a time, a strip. Each `by_` value is the loss's gradient by the like-named one.
template <int kReach>
class Pass {
 public:
  explicit Pass(const NetworkPass& pass)
      : layout_(pass.layout),
        squares_(pass.pooling == Pooling::kSquares),
        input_(pass.input),
        cells_(pass.input.cells.data()),
        count_(static_cast<int>(pass.input.cells.size())),
        seeing_(pass.input.seeing),
        weights_(pass.weights),
        head_(pass.weights + layout_.head(pass.role)),
        gradients_(pass.gradients),
        by_head_(gradients_ == nullptr ? nullptr : gradients_ + layout_.head(pass.role)),
        messages_(pass.room),
        by_heard_(messages_ + input_.spots * lanes()),
        by_sums_(by_heard_ + input_.spots * lanes()),
        by_senders_(by_sums_ + count_ * lanes()),
        by_messages_(by_senders_ + count_ * lanes()),
        sums_(by_messages_ + count_ * lanes()) {}

  float forward(TrainingLoss& losses) {
    if (kReach > 0) std::fill(messages_, by_sums_, 0);
    for (int view = 0; view < 2; ++view) {
      for (int channel = 0; channel < layout_.view; channel += lanes()) {
        embed({view, channel});
        if (channel >= layout_.width) hear({view, channel});
        if (channel < layout_.pooled_view) pool({view, channel});
      }
    }
    dense(layout_.first, pooled_.data(), first_.data());
    clamp(first_);
    dense(layout_.second, first_.data(), second_.data());
    clamp(second_);
    const float log_odds = dot(head_ + layout_.value.start, second_.data(), layout_.hidden) +
                           head_[layout_.value.bias()];
    by_log_odds_ = losses.add_value(log_odds, input_.value);
    float doubt = head_[layout_.doubt_bias];
    for (int unit = Layout::kFirstDoubter; unit < layout_.hidden; ++unit) {
      doubt += head_[layout_.doubt_weights + unit] * second_[unit];
    }
    by_doubt_ = losses.add_doubt(doubt, log_odds, input_.value);
    dense(layout_.policy, first_.data(), policy_.data());
    if (!input_.target.empty()) {
      weigh_choices();
      losses.add_policy(std::span(logits_).first(input_.choices.size()), input_.target);
    }
    return log_odds;
  }

  [[nodiscard]] HeadInputs head_inputs() const { return {pooled_, first_, second_}; }

  // The logits have become their gradients.
  void backward() {
    for (std::size_t i = 0; i < input_.choices.size(); ++i) {
      for (const int place : input_.choices[i])
        by_head_[layout_.place_biases + place] += logits_[i];
    }
    for (int cell = 0; cell < count_; ++cell) {
      by_logits_[cell] = cells_[cell].choice >= 0 ? logits_[cells_[cell].choice] : 0;
    }
    head_back();
    for (int view = 0; view < 2; ++view) {
      for (int channel = 0; channel < layout_.width; channel += lanes()) {
        const bool sends = channel < layout_.heard;
        if (sends) {
          const Strip hearer{view, layout_.width + channel};
          pool_back(hearer);
          embed_back(hearer);
          hear_back(hearer);
        }
        pool_back({view, channel});
        if (sends) add_scaled(by_sums_, by_senders_, 1, seeing_ * lanes());
        embed_back({view, channel});
      }
    }
  }

 private:
  using Channels = std::array<float, Layout::kMaxChannels>;
  using Hidden = std::array<float, Layout::kMaxHiddenUnits>;

  struct Strip {
    int view;
    int channel;  // Its first, within the view.
  };

  [[nodiscard]] int channel_of(Strip strip) const {
    return strip.view * layout_.view + strip.channel;
  }
  [[nodiscard]] int pooled_of(Strip strip) const {
    return strip.view * layout_.pooled_view + strip.channel;
  }
  [[nodiscard]] float* sums_of(Strip strip) const { return sums_ + channel_of(strip) * count_; }
  [[nodiscard]] int cells_of(Strip strip) const {
    return strip.channel < layout_.width ? seeing_ : count_;
  }
  [[nodiscard]] std::ptrdiff_t step_of(int direction) const {
    return (kDirections[direction].y * input_.stride + kDirections[direction].x) * lanes();
  }

  void embed(Strip strip) {
    const float* table = weights_ + layout_.embedding(0) + strip.channel;
    const Floats bias = load(weights_ + strip.channel);
    const std::size_t row_size = layout_.row_size;
    const NetworkInput::SeenCell* cells = cells_;
    float* sums = sums_of(strip);
    const int seeing = seeing_;
    for (int cell = 0; cell < seeing; ++cell) {
      Floats sum = bias;
#pragma GCC unroll 4
      for (const NetworkInput::Views& window : cells[cell].windows) {
        sum = add(sum, load(table + window[strip.view] * row_size));
      }
      store(sum, sums + cell * lanes());
    }
    for (int cell = seeing, end = count_; cell < end; ++cell) store(bias, sums + cell * lanes());
  }

  // Calls visit(cell, its spot's offset, its message) for the cells that have something to say.
  template <typename Visit>
  HWY_INLINE void for_each_message(Strip hearer, int direction, Visit visit) const {
    const float* senders = sums_of({hearer.view, hearer.channel - layout_.width});
    const float* table = weights_ + layout_.embedding(0) + layout_.heard + hearer.channel;
    const std::size_t row_size = layout_.row_size;
    const NetworkInput::SeenCell* cells = cells_;
    const bool directed = layout_.directed;
    for (int cell = 0, end = seeing_; cell < end; ++cell) {
      Floats sum = load(senders + cell * lanes());
      if (directed) {
        sum = add(sum, load(table + cells[cell].windows[direction][hearer.view] * row_size));
      }
      visit(cell, cells[cell].spot * lanes(), activate(sum));
    }
  }

  [[nodiscard]] int taps_of(Strip hearer) const {
    return layout_.taps() + hearer.channel - layout_.width;
  }

  // The sum of a grid's spots within reach of one, along a direction.
  static HWY_INLINE Floats along(const float* spot, std::ptrdiff_t step) {
    Floats sum = add(load(spot - step), load(spot + step));
#pragma GCC unroll 4
    for (int r = 2; r <= kReach; ++r) {
      sum = add(sum, add(load(spot - r * step), load(spot + r * step)));
    }
    return sum;
  }

  // Calls use(direction, gather) for each kind of message. gather(spot) sums those within earshot.
  template <typename Use>
  HWY_INLINE void for_each_kind_of_message(Use use) const {
    if (!layout_.directed) {
      const std::ptrdiff_t up = step_of(1);
      return use(0, [up](const float* spot) HWY_ATTR {
        return add(add(along(spot, lanes()), along(spot, up)),
                   add(along(spot, up + lanes()), along(spot, up - lanes())));
      });
    }
    for (int direction = 0; direction < 4; ++direction) {
      use(direction,
          [step = step_of(direction)](const float* spot) HWY_ATTR { return along(spot, step); });
    }
  }

  void hear(Strip strip) {
    float* sums = sums_of(strip);
    float* messages = messages_;
    const NetworkInput::SeenCell* cells = cells_;
    const Floats tap = load(weights_ + taps_of(strip));
    for_each_kind_of_message([&](int direction, auto gather) HWY_ATTR {
      for_each_message(strip, direction, [messages](int, int spot, Floats message) HWY_ATTR {
        store(message, messages + spot);
      });
      for (int cell = 0, end = count_; cell < end; ++cell) {
        add_to(sums + cell * lanes(), mul(gather(messages + cells[cell].spot * lanes()), tap));
      }
    });
  }

  void pool(Strip strip) {
    const float* sums = sums_of(strip);
    Floats total = all(0);
    for (int cell = 0, end = cells_of(strip); cell < end; ++cell) {
      const Floats output = activate(load(sums + cell * lanes()));
      total = add(total, squares_ ? mul(output, output) : output);
    }
    store(clamped(mul(total, all(kPoolShare)), kMaxPooled), &pooled_[pooled_of(strip)]);
  }

  void weigh_choices() {
    for (std::size_t i = 0; i < input_.choices.size(); ++i) {
      float bias = 0;
      for (const int place : input_.choices[i]) bias += head_[layout_.place_biases + place];
      logits_[i] = bias;
    }
    float* dots = by_sums_;
    std::fill_n(dots, count_ * lanes(), 0);
    for (int view = 0; view < 2; ++view) {
      for (Strip strip{view, 0}; strip.channel < layout_.view; strip.channel += lanes()) {
        const float* sums = sums_of(strip);
        const Floats weight = load(&policy_[channel_of(strip)]);
        for (int i = 0, end = cells_of(strip) * lanes(); i < end; i += lanes()) {
          store(mul_add(activate(load(sums + i)), weight, load(dots + i)), dots + i);
        }
      }
    }
    for (int cell = 0; cell < count_; ++cell) {
      const int choice = cells_[cell].choice;
      if (choice >= 0) {
        logits_[choice] += sum_of(load(dots + cell * lanes()));
      }
    }
  }

  void head_back() {
    Channels by_policy;
    for (int view = 0; view < 2; ++view) {
      for (Strip strip{view, 0}; strip.channel < layout_.view; strip.channel += lanes()) {
        const float* sums = sums_of(strip);
        Floats total = all(0);
        for (int cell = 0, end = cells_of(strip); cell < end; ++cell) {
          total = add(total, mul(activate(load(sums + cell * lanes())), all(by_logits_[cell])));
        }
        store(total, &by_policy[channel_of(strip)]);
      }
    }
    const int hidden = layout_.hidden;
    Hidden by_second{};
    Hidden by_first{};
    by_pooled_ = {};
    by_head_[layout_.value.bias()] += by_log_odds_;
    add_scaled(by_head_ + layout_.value.start, second_.data(), by_log_odds_, hidden);
    add_scaled(by_second.data(), head_ + layout_.value.start, by_log_odds_, hidden);
    by_head_[layout_.doubt_bias] += by_doubt_;
    for (int unit = Layout::kFirstDoubter; unit < hidden; ++unit) {
      by_head_[layout_.doubt_weights + unit] += by_doubt_ * second_[unit];
      by_second[unit] += by_doubt_ * head_[layout_.doubt_weights + unit];
    }
    for (int i = 0; i < hidden; i += lanes()) {
      store(gated(load(&by_second[i]), load(&second_[i]), kMaxHidden), &by_second[i]);
    }
    dense_back(layout_.second, first_, kMaxHidden, by_second.data(), by_first);
    dense_back(layout_.policy, first_, kMaxHidden, by_policy.data(), by_first);
    dense_back(layout_.first, pooled_, kMaxPooled, by_first.data(), by_pooled_);
  }

  // Fills by_sums_.
  void pool_back(Strip strip) {
    const float* sums = sums_of(strip);
    const Floats by_pool = strip.channel < layout_.pooled_view
                               ? mul(load(&by_pooled_[pooled_of(strip)]), all(kPoolShare))
                               : all(0);
    const Floats by_square = squares_ ? add(by_pool, by_pool) : all(0);
    const Floats by_channel = squares_ ? all(0) : by_pool;
    const Floats weight = load(&policy_[channel_of(strip)]);
    float* by_sums = by_sums_;
    for (int cell = 0, end = cells_of(strip); cell < end; ++cell) {
      const Floats sum = load(sums + cell * lanes());
      const Floats by_output =
          mul_add(by_square, sum, mul_add(weight, all(by_logits_[cell]), by_channel));
      store(gated(by_output, sum, kMaxCell), by_sums + cell * lanes());
    }
  }

  // From by_sums_, fills by_senders_.
  void hear_back(Strip strip) {
    float* by_heard = by_heard_;
    float* by_senders = by_senders_;
    float* by_messages = by_messages_;
    for (int cell = 0; cell < count_; ++cell) {
      store(load(by_sums_ + cell * lanes()), by_heard + cells_[cell].spot * lanes());
    }
    std::fill_n(by_senders, seeing_ * lanes(), 0);
    const Floats tap = load(weights_ + taps_of(strip));
    for_each_kind_of_message([&](int direction, auto gather) HWY_ATTR {
      Floats by_tap = all(0);
      for_each_message(strip, direction, [&](int cell, int spot, Floats message) HWY_ATTR {
        const Floats by_term = gather(by_heard + spot);
        const Floats by_message = gated(mul(by_term, tap), message, kMaxCell);
        by_tap = mul_add(by_term, message, by_tap);
        store(by_message, by_messages + cell * lanes());
        add_to(by_senders + cell * lanes(), by_message);
      });
      add_to(gradients_ + taps_of(strip), by_tap);
      if (layout_.directed) {
        scatter(by_messages, direction, {strip.view, layout_.heard + strip.channel});
      }
    });
  }

  void embed_back(Strip strip) {
    Floats by_bias = all(0);
    for (int cell = 0, end = cells_of(strip); cell < end; ++cell) {
      by_bias = add(by_bias, load(by_sums_ + cell * lanes()));
    }
    add_to(gradients_ + strip.channel, by_bias);
    for (int direction = 0; direction < 4; ++direction) scatter(by_sums_, direction, strip);
  }

  // Adds each cell's gradient to the embedding of its window.
  HWY_INLINE void scatter(const float* by_cells, int direction, Strip strip) const {
    float* table = gradients_ + layout_.embedding(0) + strip.channel;
    const std::size_t row_size = layout_.row_size;
    const NetworkInput::SeenCell* cells = cells_;
    for (const int cell : input_.with_stones[direction]) {
      add_to(table + cells[cell].windows[direction][strip.view] * row_size,
             load(by_cells + cell * lanes()));
    }
  }

  HWY_INLINE void dense(Layout::Layer layer, const float* inputs, float* outputs) const {
    for (int output = 0; output < layer.outputs; output += lanes()) {
      const float* column = head_ + layer.start + output;
      Floats even = load(head_ + layer.bias() + output);
      Floats odd = all(0);
      for (int i = 0; i < layer.inputs; i += 2) {
        even = mul_add(load(column + i * layer.outputs), all(inputs[i]), even);
        odd = mul_add(load(column + (i + 1) * layer.outputs), all(inputs[i + 1]), odd);
      }
      store(add(even, odd), outputs + output);
    }
  }

  // The inputs were clamped from 0 to `highest`, and `by_inputs` is from before that.
  template <typename Inputs>
  HWY_INLINE void dense_back(Layout::Layer layer, const Inputs& inputs, float highest,
                             const float* by_outputs, Inputs& by_inputs) const {
    add_scaled(by_head_ + layer.bias(), by_outputs, 1, layer.outputs);
    for (int i = 0; i < layer.inputs; ++i) {
      if (inputs[i] <= 0) continue;
      const int row = layer.start + i * layer.outputs;
      add_scaled(by_head_ + row, by_outputs, inputs[i], layer.outputs);
      if (inputs[i] < highest) by_inputs[i] += dot(head_ + row, by_outputs, layer.outputs);
    }
  }

  void clamp(Hidden& values) const {
    for (int i = 0; i < layout_.hidden; i += lanes()) {
      store(clamped(load(&values[i]), kMaxHidden), &values[i]);
    }
  }

  const Layout layout_;
  const bool squares_;
  const NetworkInput& input_;
  const NetworkInput::SeenCell* const cells_;
  const int count_;
  const int seeing_;
  const float* const weights_;
  const float* const head_;
  float* const gradients_;
  float* const by_head_;

  // Of one strip, by spot and then by cell.
  float* const messages_;
  float* const by_heard_;
  float* const by_sums_;
  float* const by_senders_;
  float* const by_messages_;
  float* const sums_;  // Of every strip, before they are clipped.

  Channels pooled_;
  Channels by_pooled_;
  Channels policy_;
  Hidden first_;
  Hidden second_;
  std::array<float, Cell::kMaxArea> logits_;
  std::array<float, Cell::kMaxArea> by_logits_;  // By cell.
  float by_log_odds_ = 0;
  float by_doubt_ = 0;
};

template <int kReach>
float run_at(const NetworkPass& settings, TrainingLoss& losses) {
  Pass<kReach> pass(settings);
  const float log_odds = pass.forward(losses);
  if (settings.head_inputs != nullptr) *settings.head_inputs = pass.head_inputs();
  if (settings.gradients != nullptr) pass.backward();
  return log_odds;
}

float run_pass(const NetworkPass& pass, TrainingLoss& losses) {
  constexpr std::array kRuns{run_at<0>, run_at<1>, run_at<2>, run_at<3>, run_at<4>};
  return kRuns[pass.layout.reach](pass, losses);
}

void sum_all(float* sums, const float* matrix, std::span<const int> rows, int row_size) {
  for (int i = 0; i < row_size; i += lanes()) {
    Floats sum = all(0);
    for (const int row : rows) sum = add(sum, load(matrix + row * row_size + i));
    store(sum, sums + i);
  }
}

void add_all(float* sums, const float* terms, int count) { add_scaled(sums, terms, 1, count); }

}  // namespace fivefold::lab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fivefold::lab {

HWY_EXPORT(run_pass);
HWY_EXPORT(add_all);
HWY_EXPORT(sum_all);

float run_network(const NetworkPass& pass, TrainingLoss& losses) {
  return HWY_DYNAMIC_DISPATCH(run_pass)(pass, losses);
}

void add_floats(float* sums, const float* terms, int count) {
  HWY_DYNAMIC_DISPATCH(add_all)(sums, terms, count);
}

void sum_rows(float* sums, const float* matrix, std::span<const int> rows, int row_size) {
  HWY_DYNAMIC_DISPATCH(sum_all)(sums, matrix, rows, row_size);
}

}  // namespace fivefold::lab
#endif
