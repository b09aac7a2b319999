#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "eval/pooling.h"
#include "lab/losses.h"

// The trainer's inner loops. Every count of floats is a multiple of 16.
namespace fivefold::lab {

// A position as the network sees it.
struct NetworkInput {
  // A window's number in the mover's view and in the opponent's. All without a stone are 0.
  using Views = std::array<std::uint16_t, 2>;
  struct SeenCell {
    std::array<Views, 4> windows;
    int choice;  // Its index among the choices, or -1.
  };

  std::vector<SeenCell> cells;  // Those with a stone in sight; the others' channels are zero.
  std::vector<std::array<int, 3>> choices;  // The Places of each.
  int best = -1;                            // Among the choices, if there are any.
  float value = 0;
};

// Weights as NetworkLayout places them, or their gradients.
struct NetworkArrays {
  float* table;  // The bias and the embeddings.
  float* head;
};

// Returns the value's log-odds, and adds to `gradients` unless it is null.
float run_network(int width, Pooling pooling, const NetworkInput& input, NetworkArrays weights,
                  const NetworkArrays* gradients, Losses& losses);

void add_floats(float* sums, const float* terms, int count);

}  // namespace fivefold::lab
