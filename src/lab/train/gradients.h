#pragma once

#include <array>
#include <span>

#include "base/large_buffer.h"
#include "eval/network_layout.h"
#include "eval/pooling.h"
#include "lab/train/network_input.h"
#include "lab/train/training_loss.h"

// The trainer's inner loops. Every count of floats is a multiple of 16.
namespace fivefold::lab {

// What the layers of the head took in.
struct HeadInputs {
  std::array<float, NetworkLayout::kMaxChannels> pooled;
  std::array<float, NetworkLayout::kMaxHiddenUnits> first;
  std::array<float, NetworkLayout::kMaxHiddenUnits> second;
};

// One position's way through a network in floating point.
struct NetworkPass {
  static constexpr int kMostSpots = Cell::kCount;
  static constexpr int kRoomFloats =
      (NetworkLayout::kMaxChannels + 3 * 16) * Cell::kMaxArea + 2 * 16 * kMostSpots;

  const NetworkLayout& layout;
  Pooling pooling;
  const NetworkInput& input;
  int role;
  const float* weights;               // As the layout places them.
  float* gradients;                   // Likewise. They are added to, unless this is null.
  float* room;                        // For kRoomFloats.
  HeadInputs* head_inputs = nullptr;  // Filled, unless null.
};

// Returns the value's log-odds.
float run_network(const NetworkPass& pass, TrainingLoss& losses);

void add_floats(float* sums, const float* terms, int count);
// Sets `sums` to the sum of these rows of a matrix.
void sum_rows(float* sums, const float* matrix, std::span<const int> rows, int row_size);

}  // namespace fivefold::lab
