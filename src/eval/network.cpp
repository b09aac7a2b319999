#include "eval/network.h"

#include <fmt/core.h>

#include "eval/accumulator.h"
#include "eval/kernels.h"
#include "eval/line_follower.h"
#include "game/error.h"

namespace fivefold {
namespace {

using Layout = NetworkLayout;

// The weights as the kernels want them: in fixed colours, where the file has the mover first.
class Network final : public Model {
 public:
  explicit Network(const Weights& weights)
      : name_(weights.name()),
        layout_{weights.width},
        pooling_(weights.pooling),
        buffer_(sizeof(std::int16_t) * head_start(2 * kRoleCount)) {
    auto* arranged = buffer_.as<std::int16_t>();
    const std::int16_t* stored = weights.values.data();
    const int width = layout_.width;
    for (int window = 0; window < windows::kCount; ++window) {
      const int twin = windows::number(windows::with_colors_swapped(windows::examples()[window]));
      std::copy_n(stored + layout_.embedding(window), width, arranged + window * 2 * width);
      std::copy_n(stored + layout_.embedding(twin), width, arranged + (window * 2 + 1) * width);
    }
    std::copy_n(stored, width, arranged + bias_start());
    std::copy_n(stored, width, arranged + bias_start() + width);
    for (int index = 0; index < 2 * kRoleCount; ++index) {
      arrange_head(stored + layout_.head(index / 2), kColors[index % 2],
                   arranged + head_start(index));
    }
  }

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::unique_ptr<Evaluator> make_evaluator() const override;

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] Pooling pooling() const { return pooling_; }
  [[nodiscard]] const std::int16_t* embeddings() const { return buffer_.as<std::int16_t>(); }
  [[nodiscard]] const std::int16_t* bias() const { return embeddings() + bias_start(); }
  [[nodiscard]] const std::int16_t* head(Rule rule, Color mover) const {
    return embeddings() + head_start(2 * role_index(rule, mover) + index_of(mover));
  }

 private:
  [[nodiscard]] int bias_start() const { return windows::kCount * layout_.channels; }
  [[nodiscard]] int head_start(int index) const {
    return bias_start() + layout_.channels + index * layout_.head_size;
  }

  void arrange_head(const std::int16_t* stored, Color mover, std::int16_t* head) const {
    // XOR with the width exchanges the two colours' channels.
    const int swap = mover == Color::kWhite ? layout_.width : 0;
    const auto interleave = [&](Layout::Layer layer, int input_swap, int output_swap) {
      for (int output = 0; output < layer.outputs; ++output) {
        head[layer.bias() + output] = stored[layer.bias() + (output ^ output_swap)];
        for (int input = 0; input < layer.inputs; ++input) {
          head[layer.start + (input / 2 * layer.outputs + output) * 2 + input % 2] =
              stored[layer.start + (input ^ input_swap) * layer.outputs + (output ^ output_swap)];
        }
      }
    };
    std::copy_n(stored, layout_.head_size, head);
    interleave(layout_.first, swap, 0);
    interleave(layout_.second, 0, 0);
    interleave(layout_.policy, 0, swap);
  }

  std::string name_;
  Layout layout_;
  Pooling pooling_;
  LargeBuffer buffer_;
};

class NetworkEvaluator final : public Evaluator {
 public:
  explicit NetworkEvaluator(const Network& network)
      : network_(network),
        accumulator_(network.layout().width, network.pooling(), network.embeddings(),
                     network.bias()) {}

  Score value(const Board& board) override {
    follower_.catch_up(board, accumulator_);
    hidden_hash_ = board.hash();
    return score_of(accumulator_.layer().pool, network_.head(board.rule(), board.turn()), hidden_);
  }

  Score value_after(Board& board, Cell move) override {
    follower_.catch_up(board, accumulator_);
    alignas(64) Hidden hidden;
    return score_of(accumulator_.pool_with(move, stone_of(board.turn())),
                    network_.head(board.rule(), opponent(board.turn())), hidden);
  }

  void policy(const Board& board, std::span<const Cell> moves, std::span<int> logits) override {
    if (hidden_hash_ != board.hash()) static_cast<void>(value(board));
    follower_.catch_up(board, accumulator_);
    if (places_.size() != board.size()) places_ = Places(board.size());
    places_.follow(board.move_at(board.ply() - 1), board.move_at(board.ply() - 2));
    kernels::policy(accumulator_.layer(), network_.head(board.rule(), board.turn()), hidden_.data(),
                    places_, moves, logits.data());
  }

 private:
  using Hidden = std::array<std::int16_t, Layout::kHidden>;

  Score score_of(const std::int32_t* pool, const std::int16_t* head, Hidden& hidden) const {
    const std::int64_t log_odds =
        kernels::value(network_.layout().width, head, pool, hidden.data());
    const auto score = static_cast<Score>(log_odds * kScorePerLogOdds >> (2 * Layout::kHeadShift));
    return std::clamp(score, -kMaxEvaluation, kMaxEvaluation);
  }

  const Network& network_;
  Places places_{Size{}};
  LineFollower follower_;
  Accumulator accumulator_;
  alignas(64) Hidden hidden_{};
  std::uint64_t hidden_hash_ = 0;
};

std::unique_ptr<Evaluator> Network::make_evaluator() const {
  return std::make_unique<NetworkEvaluator>(*this);
}

bool within_limits(const Layout& layout, const std::vector<std::int16_t>& values) {
  bool within = true;
  for (int i = 0; i < layout.width; ++i) {
    within &= values[i] <= 0 && values[i] >= -Layout::kMaxEmbedding;
  }
  for (int window = 0; window < windows::kCount; ++window) {
    const int limit = windows::has_stone(windows::examples()[window]) ? Layout::kMaxEmbedding : 0;
    for (int i = 0; i < layout.width; ++i) {
      within &= std::abs(values[layout.embedding(window) + i]) <= limit;
    }
  }
  for (int i = 0; i < kRoleCount * layout.head_size; ++i) {
    within &= std::abs(values[layout.head(0) + i]) <= layout.head_limit(i % layout.head_size);
  }
  return within;
}

}  // namespace

void require_network_width(int width) {
  if (std::count(Layout::kWidths.begin(), Layout::kWidths.end(), width) == 0) {
    throw InputError(fmt::format("a network's width must be 16, 32 or 64, not {}", width));
  }
}

std::shared_ptr<const Model> make_network(const Weights& weights) {
  require_network_width(weights.width);
  const Layout layout{weights.width};
  if (static_cast<int>(weights.values.size()) != layout.size()) {
    throw InputError("it has the wrong number of weights for its width");
  }
  if (!within_limits(layout, weights.values)) throw InputError("a weight is out of range");
  return std::make_shared<Network>(weights);
}

}  // namespace fivefold
