#pragma once

#include <cstdint>
#include <span>

#include "board/cell.h"

// The network's inner loops. Every SIMD target gives the same integers. Rows hold 2 * width
// channels, Black's view first, and all arrays are aligned to 64 bytes.
namespace fivefold::kernels {

// A cell's new row is its old one with one window's embedding exchanged for another's.
struct Exchange {
  Cell cell;
  std::uint16_t old_row;
  std::uint16_t removed;
  std::uint16_t added;
};

// Writes the new rows one after another from `first_new_row`, and the pool that results.
void update(int width, std::span<const Exchange> exchanges, const std::int16_t* embeddings,
            std::int16_t* rows, int first_new_row, const std::int32_t* old_pool,
            std::int32_t* new_pool);

// A head here has Black's channels first, and the rows of each matrix interleaved in pairs.
// Returns log-odds in units of 1 / kHeadScale², and leaves the first layer's output in `hidden`.
int value(int width, const std::int16_t* head, const std::int32_t* pool, std::int16_t* hidden);

// The channels' part of each move's logit, in units of 1 / (kHeadScale * kCellScale).
void policy(int width, const std::int16_t* head, const std::int16_t* hidden,
            const std::int16_t* rows, const std::uint16_t* row_of_cell, std::span<const Cell> moves,
            int* logits);

}  // namespace fivefold::kernels
