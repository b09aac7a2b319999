#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/large_buffer.h"
#include "eval/network_layout.h"
#include "lab/train/gradients.h"
#include "lab/train/head_steps.h"
#include "lab/train/learner.h"
#include "lab/train/window_factors.h"

namespace fivefold::lab {
namespace {

using Layout = NetworkLayout;

std::int16_t rounded(float value, int scale, int limit) {
  return static_cast<std::int16_t>(
      std::clamp<long>(std::lround(value * static_cast<float>(scale)), -limit, limit));
}

bool fits_within(const NetworkShape& old, const NetworkShape& wide) {
  return old.width <= wide.width && old.heard <= wide.heard && old.directed <= wide.directed &&
         old.hidden <= wide.hidden && (old.heard == 0 || old.policy_only >= wide.policy_only);
}

int place_in_wider_row(int index, const Layout& old, const Layout& wide) {
  if (index < old.width) return index;
  return index < old.view ? index - old.width + wide.width : index - old.view + wide.view;
}

int place_in_wider_head(int offset, const Layout& old, const Layout& wide) {
  const auto channel = [&](int index) {
    return index / old.view * wide.view + place_in_wider_row(index % old.view, old, wide);
  };
  const auto pooled = [&](int index) {
    return index / old.pooled_view * wide.pooled_view +
           place_in_wider_row(index % old.pooled_view, old, wide);
  };
  const auto same = [](int index) { return index; };
  const auto within = [offset](Layout::Layer from, Layout::Layer to, auto input, auto output) {
    const int row = (offset - from.start) / from.outputs;
    const int start = row == from.inputs ? to.bias() : to.start + input(row) * to.outputs;
    return start + output((offset - from.start) % from.outputs);
  };
  if (offset < old.first.end()) return within(old.first, wide.first, pooled, same);
  if (offset < old.second.end()) return within(old.second, wide.second, same, same);
  if (offset < old.policy.end()) return within(old.policy, wide.policy, same, channel);
  if (offset < old.value.start) return offset - old.place_biases + wide.place_biases;
  if (offset < old.doubt_weights) return offset - old.value.start + wide.value.start;
  return offset - old.doubt_weights + wide.doubt_weights;
}

// The parameters are the cells' bias, the factors' rows, the taps, a head that all roles share, and
// each role's difference from it.
class NetworkLearner final : public Learner {
 public:
  NetworkLearner(const NetworkShape& shape, std::uint64_t seed, int threads)
      : Learner(threads),
        layout_{shape},
        parameters_(role_start(kRoleCount)),
        folded_(sizeof(float) * layout_.size()),
        is_touched_(factors_.row_count),
        head_steps_(layout_, shared_start(), 1 + kRoleCount, ~seed) {
    for (int thread = 0; thread < threads; ++thread) desks_.emplace_back(layout_);
    parameters_.pooling = Pooling::kSquares;
    parameters_.shape = shape;
    Random random(seed);
    const auto scatter = [&](int start, int count, double spread) {
      for (int i = start; i < start + count; ++i) {
        parameters_.values[i] = static_cast<float>((2 * random.fraction() - 1) * spread);
      }
    };
    std::fill_n(parameters_.values.begin(), layout_.view, -0.1F);
    scatter(row_start(0), factors_.first_own_row * layout_.row_size, 0.07);
    for (const Layout::Layer layer : {layout_.first, layout_.second, layout_.value}) {
      scatter(shared_start() + layer.start, layer.inputs * layer.outputs,
              std::sqrt(2.0 / layer.inputs));
    }
    scatter(shared_start() + layout_.policy.start, layout_.policy.end() - layout_.policy.start,
            0.1);
    for (int i = 0; i < layout_.heard; ++i) {
      parameters_.values[taps_start() + i] = (i % 4 == 3 ? -0.25F : 0.25F) / kTapStep;
    }
  }

  Parameters& parameters() override { return parameters_; }

  void begin_batch() override {
    // A cell with no stone in sight must stay silent, since the engine never visits it.
    std::vector<float>& values = parameters_.values;
    for (int i = 0; i < layout_.view; ++i) folded()[i] = values[i] = std::min(values[i], 0.0F);
    for (int i = 0; i < layout_.heard; ++i) {
      constexpr float kLimit = static_cast<float>(Layout::kMaxTap) / Layout::kTapScale / kTapStep;
      float& tap = values[taps_start() + i];
      tap = std::clamp(tap, -kLimit, kLimit);
      folded()[layout_.taps() + i] = kTapStep * tap;
    }
    for (int i = 0; i < layout_.head_size; ++i) {
      const float limit = static_cast<float>(layout_.head_limit(i)) / Layout::kHeadScale;
      float& shared = values[shared_start() + i];
      shared = std::clamp(shared, -limit, limit);
      for (int role = 0; role < kRoleCount; ++role) {
        folded()[layout_.head(role) + i] =
            std::clamp(shared + values[role_start(role) + i], -limit, limit);
      }
    }
    // A window without a stone has no factors, so its embedding stays zero.
    for_each_row(windows::kCount, [&](int window) {
      if (!windows::has_stone(windows::examples()[window])) return;
      sum_rows(folded() + layout_.embedding(window), &values[row_start(0)], factors_.rows[window],
               layout_.row_size);
    });
  }

  float add(const Sample& sample, bool learns, TrainingLoss& losses, int thread) override {
    Desk& desk = desks_[thread];
    const NetworkInput& input = desk.encoder.encode(sample);
    if (learns) note_windows(input, desk);
    constexpr int kSamplesPerObservation = 13;
    const bool observes = learns && thread == 0 && desk.samples++ % kSamplesPerObservation == 0;
    HeadInputs head_inputs;
    const float log_odds = run_network(
        {layout_, parameters_.pooling, input, role_index(sample.game->variant.rule, sample.turn()),
         folded(), learns ? desk.gradients() : nullptr, desk.room.as<float>(),
         observes ? &head_inputs : nullptr},
        losses);
    if (observes) head_steps_.observe(head_inputs);
    return log_odds;
  }

  void step(float rate) override { head_steps_.step(parameters_, rate, threads()); }

  void end_batch() override {
    constexpr float kDamping = 0.2F;
    constexpr float kRoleDamping = 10;
    constexpr float kSharedDecay = 0.01F;
    constexpr float kOwnDecay = 0.2F;
    const int row_size = layout_.row_size;
    std::vector<Parameters::Range>& touched = parameters_.touched;
    const auto hand_over = [&](int from, int to, int count) {
      add_floats(&parameters_.gradients[to], desks_.front().gradients() + from, count);
    };

    gather_embeddings();
    for (int row = 0; row < factors_.row_count; ++row) {
      const float decay = row < factors_.first_own_row ? kSharedDecay : kOwnDecay;
      if (is_touched_[row] != 0) touched.push_back({row_start(row), row_size, kDamping, decay});
    }

    const int rest = layout_.size() - layout_.taps();
    for (Desk& desk : std::span(desks_).subspan(1)) {
      desk.move_to(desks_.front().gradients(), 0, row_size);
      desk.move_to(desks_.front().gradients() + layout_.taps(), layout_.taps(), rest);
    }
    for (int role = 0; role < kRoleCount; ++role) {
      hand_over(layout_.head(role), shared_start(), layout_.head_size);
      hand_over(layout_.head(role), role_start(role), layout_.head_size);
      touched.push_back({role_start(role), layout_.head_size, kRoleDamping, kOwnDecay});
    }
    hand_over(0, 0, row_size);
    for (int i = 0; i < layout_.heard; ++i) {
      parameters_.gradients[taps_start() + i] +=
          kTapStep * desks_.front().gradients()[layout_.taps() + i];
    }
    touched.push_back({0, row_size, kDamping, 0});
    touched.push_back({taps_start(), layout_.heard, kDamping, 0});
    touched.push_back({shared_start(), layout_.head_size, kDamping, kSharedDecay});
    std::fill_n(desks_.front().gradients(), row_size, 0);
    std::fill_n(desks_.front().gradients() + layout_.taps(), rest, 0);
  }

  Weights quantised() override {
    begin_batch();
    Weights weights{ModelKind::kNetwork, layout_, std::vector<std::int16_t>(layout_.size()),
                    parameters_.pooling};
    for (int i = 0; i < layout_.size(); ++i) {
      const int limit = i < layout_.taps()    ? Layout::kMaxEmbedding
                        : i < layout_.head(0) ? Layout::kMaxTap
                                              : Layout::kMaxHeadWeight;
      weights.values[i] = rounded(folded()[i], scale_at(layout_, i), limit);
    }
    return weights;
  }

  // What a smaller network lacks keeps its random inputs, and starts unheard by what follows it.
  void start_from(const Weights& weights) override {
    if (weights.kind != ModelKind::kNetwork || !fits_within(weights.shape, layout_)) {
      throw InputError("it is not a network, or it is larger than the shape that is asked for");
    }
    if (layout_.heard == 0) parameters_.pooling = weights.pooling;
    const Layout old{weights.shape};
    std::vector<float> real(old.size());
    for (int i = 0; i < old.size(); ++i) {
      real[i] = static_cast<float>(weights.values.at(i)) / static_cast<float>(scale_at(old, i));
    }
    take_table(old, real);
    for (int i = 0; i < old.heard; ++i) {
      parameters_.values[taps_start() + i] = real[old.taps() + i] / kTapStep;
    }
    take_heads(old, real);
  }

 private:
  // A tap weighs dozens of messages at once, so it moves in finer steps than its parameter.
  static constexpr float kTapStep = 0.125F;

  // What one thread needs to itself.
  struct Desk {
    explicit Desk(const Layout& layout)
        : encoder(layout.reach),
          room(sizeof(float) * NetworkPass::kRoomFloats),
          sums(sizeof(float) * layout.size()),
          seen_in(windows::kCount) {}

    // As the layout places the weights.
    [[nodiscard]] float* gradients() const { return sums.as<float>(); }
    void move_to(float* total, int start, int count) const {
      add_floats(total, gradients() + start, count);
      std::fill_n(gradients() + start, count, 0);
    }

    InputEncoder encoder;
    LargeBuffer room;
    LargeBuffer sums;
    std::vector<std::uint8_t>
        seen_in;  // By window: the stamp of its last sample in this batch, or 0.
    std::uint8_t stamp = 0;
    std::uint64_t samples = 0;
  };

  // No row's result depends on which thread takes it.
  template <typename Visit>
  void for_each_row(int count, Visit visit) {
    const auto work = [&](int row, int) { return visit(row), true; };
    threads().for_each(count, work, kRowsPerChunk);
  }

  static int scale_at(const Layout& layout, int index) {
    if (index < layout.taps()) return Layout::kCellScale;
    return index < layout.head(0) ? Layout::kTapScale : Layout::kHeadScale;
  }

  [[nodiscard]] int row_start(int row) const { return (1 + row) * layout_.row_size; }
  [[nodiscard]] int taps_start() const { return row_start(factors_.row_count); }
  [[nodiscard]] int shared_start() const { return taps_start() + layout_.heard; }
  [[nodiscard]] int role_start(int role) const {
    return shared_start() + (1 + role) * layout_.head_size;
  }
  [[nodiscard]] float* folded() const { return folded_.as<float>(); }

  // Waiting for the rows of rare windows would take most of a pass, so they are sent for at once.
  void note_windows(const NetworkInput& input, Desk& desk) const {
    constexpr int kFloatsPerCacheLine = 16;
    std::array<NetworkInput::Views, 4 * Cell::kMaxArea + 1> distinct;
    int count = 0;
    const std::uint8_t stamp = desk.stamp = desk.stamp % UINT8_MAX + 1;
    for (int direction = 0; direction < 4; ++direction) {
      for (const int cell : input.with_stones[direction]) {
        const auto [window, twin] = distinct[count] = input.cells[cell].windows[direction];
        count += desk.seen_in[window] != stamp ? 1 : 0;
        desk.seen_in[window] = desk.seen_in[twin] = stamp;
      }
    }
    for (const float* table : {folded(), desk.gradients()}) {
      for (const NetworkInput::Views& views : std::span(distinct).first(count)) {
        for (int i = 0; i < layout_.row_size; i += kFloatsPerCacheLine) {
          __builtin_prefetch(table + layout_.embedding(views[0]) + i, 0, 2);
          __builtin_prefetch(table + layout_.embedding(views[1]) + i, 0, 2);
        }
      }
    }
  }

  // A window's own row takes its gradient from every desk, and the shared rows take it from there.
  void gather_embeddings() {
    const int row_size = layout_.row_size;
    float* gradients = parameters_.gradients.data();
    for_each_row(windows::kCount, [&](int window) {
      const int row = factors_.rows[window].back();
      is_touched_[row] = 0;
      for (Desk& desk : desks_) {
        if (desk.seen_in[window] == 0) continue;
        desk.seen_in[window] = 0;
        is_touched_[row] = 1;
        desk.move_to(gradients + row_start(row), layout_.embedding(window), row_size);
      }
    });
    for_each_row(factors_.first_own_row, [&](int row) {
      is_touched_[row] = 0;
      for (const int own_row : factors_.own_rows_sharing[row]) {
        if (is_touched_[own_row] == 0) continue;
        is_touched_[row] = 1;
        add_floats(gradients + row_start(row), gradients + row_start(own_row), row_size);
      }
    });
  }

  void take_table(const Layout& old, const std::vector<float>& real) {
    std::vector<float>& values = parameters_.values;
    const auto take_column = [&](int place, std::vector<float> column) {
      const std::vector<float> rows = factors_.factorise(std::move(column));
      for (int row = 0; row < factors_.row_count; ++row) values[row_start(row) + place] = rows[row];
    };
    for (int i = 0; i < old.row_size; ++i) {
      std::vector<float> column(windows::kCount);
      for (int window = 0; window < windows::kCount; ++window) {
        column[window] = real[old.embedding(window) + i];
      }
      values[place_in_wider_row(i, old, layout_)] = real[i];
      take_column(place_in_wider_row(i, old, layout_), std::move(column));
    }
    for (int i = 0; layout_.directed && !old.directed && i < old.heard; ++i) {
      take_column(layout_.view + i, std::vector<float>(windows::kCount));
    }
  }

  void take_heads(const Layout& old, const std::vector<float>& real) {
    std::vector<float>& values = parameters_.values;
    float* shared = &values[shared_start()];
    for (const Layout::Layer layer : {layout_.first, layout_.second}) {
      for (int input = 0; input < layer.inputs; ++input) {
        std::fill_n(shared + layer.start + input * layer.outputs, old.hidden, 0);
      }
    }
    std::fill(shared + layout_.policy.start, shared + layout_.head_size, 0);
    for (int i = 0; i < old.head_size; ++i) {
      const int place = place_in_wider_head(i, old, layout_);
      shared[place] = real[old.head(0) + i];
      for (int role = 0; role < kRoleCount; ++role) {
        values[role_start(role) + place] = real[old.head(role) + i] - shared[place];
      }
    }
  }

  Layout layout_;
  WindowFactors factors_;
  Parameters parameters_;
  LargeBuffer folded_;  // The weights as the layout places them.
  std::vector<Desk> desks_;
  std::vector<std::uint8_t> is_touched_;  // By row.
  HeadSteps head_steps_;
};

}  // namespace

std::unique_ptr<Learner> make_network_learner(const NetworkShape& shape, std::uint64_t seed,
                                              int threads) {
  require_valid(shape);
  return std::make_unique<NetworkLearner>(shape, seed, threads);
}

}  // namespace fivefold::lab
