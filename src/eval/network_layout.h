#pragma once

#include <array>

#include "eval/evaluator.h"
#include "eval/places.h"
#include "eval/windows.h"

namespace fivefold {

// The network's shape, its fixed-point scales, and where each weight is. docs/training.md draws it.
//
// The weights are a bias and an embedding for each window, `width` numbers each, and then a head
// for each role. Windows are seen as the mover's stones were black. A cell has 2 * width channels:
// the mover's view of its four windows, then the opponent's view of them.
struct NetworkLayout {
  static constexpr std::array<int, 3> kWidths{16, 32, 64};
  static constexpr int kMaxChannels = 128;
  static constexpr int kHidden = 32;

  // The limits keep every sum inside its integer type, at the largest width too.
  static constexpr int kCellScale = 256;
  static constexpr int kMaxEmbedding = 4096;
  static constexpr int kMaxCellActivation = 511;
  static constexpr int kHeadShift = 9;
  static constexpr int kHeadScale = 1 << kHeadShift;
  static constexpr int kPoolShift = 2;  // The head sees an eighth of the sum over the cells.
  static constexpr int kMaxPooled = 16383;
  static constexpr int kMaxFirstWeight = 1000;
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

  int width;
  int channels = 2 * width;

  // Within a head.
  Layer first{0, channels, kHidden};
  Layer second{first.end(), kHidden, kHidden};
  Layer policy{second.end(), kHidden,
               channels};  // From the first layer: a weight for each channel.
  int place_biases = policy.end();
  Layer value{place_biases + Places::kCount, kHidden, 1};
  int head_size = value.bias() + kHidden;  // Padded, so that every head is aligned alike.

  // Within the whole.
  [[nodiscard]] constexpr int embedding(int window) const { return (1 + window) * width; }
  [[nodiscard]] constexpr int head(int role) const {
    return embedding(windows::kCount) + role * head_size;
  }
  [[nodiscard]] constexpr int size() const { return head(kRoleCount); }

  // The largest magnitude allowed at an offset within a head.
  [[nodiscard]] constexpr int head_limit(int offset) const {
    return offset < first.bias() ? kMaxFirstWeight : kMaxHeadWeight;
  }
};

}  // namespace fivefold
