#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "board/cell.h"
#include "eval/evaluator.h"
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

  // The policy has a bias for a move's place relative to each of the last two moves and the edges.
  static constexpr int kFar = 7;
  static constexpr int kPlaces = (kFar + 1) * (kFar + 1);

  [[nodiscard]] static constexpr int place(int dx, int dy) {
    return std::min(std::max(dx, dy), kFar) * (kFar + 1) + std::min(std::min(dx, dy), kFar);
  }
  // No move is at its own cell, so that place stands for a pass or an unknown move.
  [[nodiscard]] static int place_near(Cell cell, Cell move) {
    if (move == Cell::none()) return 0;
    return place(std::abs(cell.grid_x() - move.grid_x()), std::abs(cell.grid_y() - move.grid_y()));
  }
  [[nodiscard]] static int place_on_board(Cell cell, Size size) {
    const Point p = cell.point();
    return place(std::min(p.x, size.width - 1 - p.x), std::min(p.y, size.height - 1 - p.y));
  }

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
  int near_last = policy.end();
  int near_own_last = near_last + kPlaces;
  int on_board = near_own_last + kPlaces;
  Layer value{on_board + kPlaces, kHidden, 1};
  int head_size = value.bias() + kHidden;  // Padded, so that every head is aligned alike.

  [[nodiscard]] std::array<int, 3> policy_biases(Cell cell, Cell last, Cell own_last,
                                                 Size size) const {
    return {near_last + place_near(cell, last), near_own_last + place_near(cell, own_last),
            on_board + place_on_board(cell, size)};
  }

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
