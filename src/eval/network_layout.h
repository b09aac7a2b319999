#pragma once

#include "eval/evaluator.h"
#include "eval/network_shape.h"
#include "eval/places.h"
#include "eval/windows.h"

namespace fivefold {

// The network's fixed-point scales, and where each weight is. docs/network.md draws it.
//
// The weights are a row of biases, an embedding for each window, the taps, and then a head for each
// role. Windows are seen as the mover's stones were black. A cell's channels are the mover's view
// of its four windows, then the opponent's view of them. A view is the plain channels, then the
// heard ones; an embedding goes on with what it adds to the messages along its line.
struct NetworkLayout : NetworkShape {
  static constexpr int kMaxChannels = 192;
  static constexpr int kMaxHiddenUnits = 64;

  // The limits keep every sum inside its integer type, for every shape.
  static constexpr int kCellScale = 256;
  static constexpr int kMaxEmbedding = 4096;
  static constexpr int kMaxCellActivation = 511;
  static constexpr int kTapScale = 1 << 15;
  static constexpr int kMaxTap = 24000;
  static constexpr int kHeadShift = 9;
  static constexpr int kHeadScale = 1 << kHeadShift;
  static constexpr int kPoolShift = 2;  // The head sees an eighth of the sum over the cells.
  static constexpr int kMaxPooled = 16383;
  static constexpr int kMaxHeadWeight = 4096;
  static constexpr int kMaxHidden = 4096;

  // A matrix with a row for each input, followed by a bias for each output.
  struct Layer {
    int start;
    int inputs;
    int outputs;

    [[nodiscard]] constexpr int bias() const { return start + inputs * outputs; }
    [[nodiscard]] constexpr int end() const { return bias() + outputs; }
  };

  int view = width + heard;
  int channels = 2 * view;
  int pooled_view = policy_only ? width : view;
  int row_size = view + (directed ? heard : 0);
  int max_first_weight = pooled_view <= 64 ? 1000 : 660;
  int max_policy_weight = channels <= 128 ? INT16_MAX : INT16_MAX / 2;

  // Within a head.
  Layer first{0, 2 * pooled_view, hidden};
  Layer second{first.end(), hidden, hidden};
  Layer policy{second.end(), hidden, channels};  // From the first layer: one for each channel.
  int place_biases = policy.end();
  Layer value{place_biases + Places::kCount, hidden, 1};
  // The doubt reads the second layer too. Its bias and the value's take the place of two weights,
  // so that every head is aligned alike.
  static constexpr int kFirstDoubter = 2;
  int doubt_weights = value.bias();
  int doubt_bias = value.bias() + 1;
  int head_size = doubt_weights + hidden;

  // Within the whole.
  [[nodiscard]] constexpr int embedding(int window) const { return (1 + window) * row_size; }
  // For each heard channel, the weight of its messages.
  [[nodiscard]] constexpr int taps() const { return embedding(windows::kCount); }
  [[nodiscard]] constexpr int head(int role) const { return taps() + heard + role * head_size; }
  [[nodiscard]] constexpr int size() const { return head(kRoleCount); }

  // The largest magnitude allowed at an offset within a head.
  [[nodiscard]] constexpr int head_limit(int offset) const {
    return offset < first.bias() ? max_first_weight : kMaxHeadWeight;
  }
};

}  // namespace fivefold
