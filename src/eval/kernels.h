#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/cell.h"
#include "eval/places.h"
#include "eval/pooling.h"

// The network's inner loops. Every SIMD target gives the same integers. Rows hold 2 * width
// channels, Black's view first, and all arrays are aligned to 64 bytes.
namespace fivefold::kernels {

// What one stone does to the cells that see it: each exchanges one window's embedding for
// another's.
struct Exchanges {
  static constexpr int kMost = 32;

  int count;
  std::array<Cell, kMost> cells;
  std::array<std::uint16_t, kMost> removed;
  std::array<std::uint16_t, kMost> added;
  // The stone's own cell exchanges all four of its windows.
  Cell own_cell;
  std::array<std::uint16_t, 4> own_removed;
  std::array<std::uint16_t, 4> own_added;
};

// In one position: each cell's row of channels, and their pool.
struct FirstLayer {
  int width;
  Pooling pooling;
  const std::int16_t* embeddings;
  const std::int16_t* rows;
  const std::uint16_t* row_of_cell;
  const std::int32_t* pool;
};

// Writes the pool that results, and unless `new_rows` is null, the rows: the stone's own, and then
// one for each of `cells`.
void update(const FirstLayer& layer, const Exchanges& exchanges, std::int16_t* new_rows,
            std::int32_t* new_pool);

// A head here has Black's channels first, and the rows of each matrix interleaved in pairs.
// Returns log-odds in units of 1 / kHeadScale², and leaves the first layer's output in `hidden`.
int value(int width, const std::int16_t* head, const std::int32_t* pool, std::int16_t* hidden);

// Writes each move's logit.
void policy(const FirstLayer& layer, const std::int16_t* head, const std::int16_t* hidden,
            const Places& places, std::span<const Cell> moves, int* logits);

}  // namespace fivefold::kernels
