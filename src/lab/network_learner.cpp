#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "board/lines.h"
#include "eval/large_buffer.h"
#include "eval/network.h"
#include "eval/network_layout.h"
#include "game/error.h"
#include "lab/gradients.h"
#include "lab/learner.h"
#include "lab/window_factors.h"

namespace fivefold::lab {
namespace {

using Layout = NetworkLayout;

std::int16_t rounded(float value, int scale, int limit) {
  return static_cast<std::int16_t>(
      std::clamp<long>(std::lround(value * static_cast<float>(scale)), -limit, limit));
}

// By a window's bits.
std::vector<NetworkInput::Views> tabulate_views() {
  std::vector<NetworkInput::Views> views(windows::kMask + 1);
  for (windows::Bits bits = 0; bits <= windows::kMask; ++bits) {
    if (windows::stone_at(bits, windows::kReach) == Stone::kWall || !windows::has_stone(bits))
      continue;
    views[bits] = {static_cast<std::uint16_t>(windows::number(bits)),
                   static_cast<std::uint16_t>(windows::number(windows::with_colors_swapped(bits)))};
  }
  return views;
}

int place_in_wider_head(int offset, const Layout& old, const Layout& wide) {
  const auto channel = [&](int index) {
    return index / old.width * wide.width + index % old.width;
  };
  if (offset < old.first.bias()) {
    return channel(offset / Layout::kHidden) * Layout::kHidden + offset % Layout::kHidden;
  }
  if (offset < old.policy.start) return offset - old.first.bias() + wide.first.bias();
  if (offset >= old.place_biases) return offset - old.place_biases + wide.place_biases;
  const int within = offset - old.policy.start;
  return wide.policy.start + within / old.channels * wide.channels + channel(within % old.channels);
}

struct EmptyBoard {
  explicit EmptyBoard(Size size) : lines(size), places(size) {}
  Lines lines;
  Places places;
};

// The parameters are the cells' bias, the factors' rows, a head that all roles share, and each
// role's difference from it.
class NetworkLearner final : public Learner {
 public:
  NetworkLearner(int width, std::uint64_t seed)
      : layout_{width},
        parameters_(role_start(kRoleCount)),
        folded_(sizeof(float) * layout_.size()),
        gradients_(sizeof(float) * layout_.size()),
        is_folded_(windows::kCount),
        is_touched_(factors_.row_count) {
    parameters_.pooling = Pooling::kSquares;
    Random random(seed);
    const auto scatter = [&](int start, int count, double spread) {
      for (int i = start; i < start + count; ++i) {
        parameters_.values[i] = static_cast<float>((2 * random.fraction() - 1) * spread);
      }
    };
    std::fill_n(parameters_.values.begin(), width, -0.1F);
    scatter(row_start(0), factors_.first_own_row * width, 0.07);
    for (const Layout::Layer layer : {layout_.first, layout_.second, layout_.value}) {
      scatter(shared_start() + layer.start, layer.inputs * layer.outputs,
              std::sqrt(2.0 / layer.inputs));
    }
    scatter(shared_start() + layout_.policy.start, layout_.policy.end() - layout_.policy.start,
            0.1);
  }

  Parameters& parameters() override { return parameters_; }

  void begin_batch() override {
    for (const int window : folded_windows_) is_folded_[window] = 0;
    folded_windows_.clear();
    // A cell with no stone in sight must stay silent, since the engine never visits it.
    std::vector<float>& values = parameters_.values;
    for (int i = 0; i < layout_.width; ++i) folded()[i] = values[i] = std::min(values[i], 0.0F);
    for (int role = 0; role < kRoleCount; ++role) {
      float* head = folded() + layout_.head(role);
      for (int i = 0; i < layout_.head_size; ++i) {
        const float limit = static_cast<float>(layout_.head_limit(i)) / Layout::kHeadScale;
        float& shared = values[shared_start() + i];
        shared = std::clamp(shared, -limit, limit);
        head[i] = std::clamp(shared + values[role_start(role) + i], -limit, limit);
      }
    }
  }

  float add(const Sample& sample, bool learns, Losses& losses) override {
    encode(sample);
    const int head = layout_.head(role_index(sample.game->variant.rule, sample.turn()));
    const NetworkArrays sums{gradients(), gradients() + head};
    return run_network(layout_.width, parameters_.pooling, input_, {folded(), folded() + head},
                       learns ? &sums : nullptr, losses);
  }

  void end_batch() override {
    constexpr float kDamping = 0.2F;
    constexpr float kRoleDamping = 10;
    constexpr float kSharedDecay = 0.01F;
    constexpr float kOwnDecay = 0.2F;
    const int width = layout_.width;
    std::vector<Parameters::Range>& touched = parameters_.touched;
    const auto hand_over = [&](int from, int to, int count) {
      add_floats(&parameters_.gradients[to], gradients() + from, count);
    };

    std::fill(is_touched_.begin(), is_touched_.end(), 0);
    for (const int window : folded_windows_) {
      for (const int row : rows_of(window)) {
        hand_over(layout_.embedding(window), row_start(row), width);
        if (std::exchange(is_touched_[row], 1) != 0) continue;
        const float decay = row < factors_.first_own_row ? kSharedDecay : kOwnDecay;
        touched.push_back({row_start(row), width, kDamping, decay});
      }
      std::fill_n(gradients() + layout_.embedding(window), width, 0);
    }
    for (int role = 0; role < kRoleCount; ++role) {
      hand_over(layout_.head(role), shared_start(), layout_.head_size);
      hand_over(layout_.head(role), role_start(role), layout_.head_size);
      touched.push_back({role_start(role), layout_.head_size, kRoleDamping, kOwnDecay});
    }
    hand_over(0, 0, width);
    touched.push_back({0, width, kDamping, 0});
    touched.push_back({shared_start(), layout_.head_size, kDamping, kSharedDecay});
    std::fill_n(gradients(), width, 0);
    std::fill(gradients() + layout_.head(0), gradients() + layout_.size(), 0);
  }

  Weights quantised() override {
    begin_batch();
    for (int window = 0; window < windows::kCount; ++window) fold(window);
    Weights weights{ModelKind::kNetwork, layout_.width, std::vector<std::int16_t>(layout_.size()),
                    parameters_.pooling};
    for (int i = 0; i < layout_.size(); ++i) {
      weights.values[i] = i < layout_.head(0)
                              ? rounded(folded()[i], Layout::kCellScale, Layout::kMaxEmbedding)
                              : rounded(folded()[i], Layout::kHeadScale, Layout::kMaxHeadWeight);
    }
    return weights;
  }

  // Channels that a narrower network lacks keep their random rows, and start unheard by the head.
  void start_from(const Weights& weights) override {
    if (weights.kind != ModelKind::kNetwork || weights.width > layout_.width) {
      throw InputError("it is not a network, or it is wider than --width");
    }
    parameters_.pooling = weights.pooling;
    const Layout old{weights.width};
    const auto real = [&](int index, int scale) {
      return static_cast<float>(weights.values.at(index)) / static_cast<float>(scale);
    };
    std::vector<float>& values = parameters_.values;
    std::vector<float> channel(windows::kCount);
    for (int i = 0; i < old.width; ++i) {
      values[i] = real(i, Layout::kCellScale);
      for (int window = 0; window < windows::kCount; ++window) {
        channel[window] = real(old.embedding(window) + i, Layout::kCellScale);
      }
      const std::vector<float> rows = factors_.factorise(channel);
      for (int row = 0; row < factors_.row_count; ++row) values[row_start(row) + i] = rows[row];
    }
    std::fill(values.begin() + shared_start(), values.end(), 0);
    for (int i = 0; i < old.head_size; ++i) {
      const int place = place_in_wider_head(i, old, layout_);
      const float shared = values[shared_start() + place] =
          real(old.head(0) + i, Layout::kHeadScale);
      for (int role = 0; role < kRoleCount; ++role) {
        values[role_start(role) + place] = real(old.head(role) + i, Layout::kHeadScale) - shared;
      }
    }
  }

 private:
  [[nodiscard]] int row_start(int row) const { return (1 + row) * layout_.width; }
  [[nodiscard]] int shared_start() const { return row_start(factors_.row_count); }
  [[nodiscard]] int role_start(int role) const {
    return shared_start() + (1 + role) * layout_.head_size;
  }
  [[nodiscard]] float* folded() const { return folded_.as<float>(); }
  [[nodiscard]] float* gradients() const { return gradients_.as<float>(); }

  // A window without a stone has no factors, so its embedding stays zero.
  [[nodiscard]] std::span<const int> rows_of(int window) const {
    if (!windows::has_stone(windows::examples()[window])) return {};
    return factors_.rows[window];
  }

  void fold(int window) {
    is_folded_[window] = 1;
    folded_windows_.push_back(window);
    float* embedding = folded() + layout_.embedding(window);
    std::fill_n(embedding, layout_.width, 0);
    for (const int row : rows_of(window)) {
      add_floats(embedding, &parameters_.values[row_start(row)], layout_.width);
    }
  }

  void encode(const Sample& sample) {
    const Size size = sample.game->variant.size;
    const EmptyBoard& empty =
        empty_boards_.try_emplace({size.width, size.height}, size).first->second;
    Lines lines = empty.lines;
    for (int ago = 1; ago <= sample.ply; ++ago) {
      lines.toggle(sample.move_ago(ago), ago % 2 == 0 ? Stone::kBlack : Stone::kWhite);
    }
    input_.cells.clear();
    input_.choices.clear();
    input_.best = -1;
    input_.value = sample.value;
    Places places = empty.places;
    places.follow(sample.move_ago(1), sample.move_ago(2));
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const Cell cell = Cell::at({x, y});
        int choice = -1;
        if (sample.best != Cell::none() && sample.choices.contains(cell)) {
          choice = static_cast<int>(input_.choices.size());
          if (cell == sample.best) input_.best = choice;
          input_.choices.push_back(places.of(cell));
        }
        encode_cell(lines, cell, choice);
      }
    }
    for (const NetworkInput::SeenCell& cell : input_.cells) {
      for (const auto [window, twin] : cell.windows) {
        if (is_folded_[window] != 0) continue;
        fold(window);
        if (twin != window) fold(twin);
      }
    }
  }

  void encode_cell(const Lines& lines, Cell cell, int choice) {
    NetworkInput::SeenCell seen{{}, choice};
    unsigned any = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
      seen.windows[direction] =
          views_[lines.window(cell, direction, windows::kReach) & windows::kMask];
      any |= seen.windows[direction][0];
    }
    if (any != 0) input_.cells.push_back(seen);
  }

  Layout layout_;
  WindowFactors factors_;
  std::vector<NetworkInput::Views> views_ = tabulate_views();
  Parameters parameters_;
  LargeBuffer folded_;  // The weights as the layout places them, for the windows of this batch.
  LargeBuffer gradients_;
  std::vector<int> folded_windows_;
  std::vector<std::uint8_t> is_folded_;
  std::vector<std::uint8_t> is_touched_;
  NetworkInput input_;
  std::map<std::pair<int, int>, EmptyBoard> empty_boards_;  // By width and height.
};

}  // namespace

std::unique_ptr<Learner> make_network_learner(int width, std::uint64_t seed) {
  require_network_width(width);
  return std::make_unique<NetworkLearner>(width, seed);
}

}  // namespace fivefold::lab
