#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/cell.h"
#include "eval/network_layout.h"
#include "eval/places.h"
#include "eval/pooling.h"
#include "eval/star.h"

// The network's inner loops. Every SIMD target gives the same integers. All arrays are aligned to
// 64 bytes, and hold channels in blocks of that size: 16 in Black's view, then the same in White's.
namespace fivefold::kernels {

inline constexpr int kBlock = 32;

// A cell's plain sums are in a row. Row 0 is for no stone in sight, and each stone writes a row for
// each slot of its star.
[[nodiscard]] constexpr int first_row_after(int stones) { return 1 + stones * Star::kCells; }

// What one stone does to its star: each cell exchanges a window's embedding for another's. A wall
// exchanges nothing for nothing.
struct Exchanges {
  Cell centre;
  std::array<std::uint16_t, Star::kCells> rows;  // Of the cells, before the stone.
  // Where the embeddings start in their table.
  std::array<std::uint32_t, Star::kWindows> removed;
  std::array<std::uint32_t, Star::kWindows> added;
};

// What an embedding adds to a message is kept higher by kLineLift, and the sender's sum is raised
// by kSenderLift, which makes the message cheaper to clip.
inline constexpr std::int16_t kSenderLift = NetworkLayout::kMaxEmbedding;
inline constexpr std::int16_t kLineLift =
    INT16_MAX - NetworkLayout::kMaxCellActivation - kSenderLift;

// The weights below the head, and their counts over both views.
struct Trunk {
  Trunk(const NetworkLayout& shape, Pooling how)
      : layout(shape),
        pooling(how),
        plain(2 * shape.width),
        heard(2 * shape.heard),
        embedding_size(2 * shape.row_size) {}

  NetworkLayout layout;
  Pooling pooling;
  int plain;
  int heard;
  int embedding_size;
  const std::int16_t* embeddings = nullptr;
  const std::int16_t* bias = nullptr;  // An embedding's worth.
  const std::int16_t* taps = nullptr;
};

// Writes the plain part of the pool that results, and with `keeps_rows` the star's rows.
void update(const Trunk& trunk, const Exchanges& exchanges, const std::int16_t* rows,
            const std::int32_t* pool, std::int16_t* new_rows, std::int32_t* new_pool,
            bool keeps_rows);

// A rank holds the heard sums of the cells of one row of the board, then those of a cell that is
// deaf, which stands for all that are off the board, and then the rank's part of the pool.
inline constexpr std::int16_t kDeaf = -16384;
inline constexpr int kRankExtras = 2;
using Ranks = std::array<const std::int16_t*, Cell::kMaxSide>;

// How far from a stone it may be heard of.
inline constexpr int kMostSpan = windows::kReach + NetworkShape::kMaxReach;
// Where the embeddings of a cell's four windows start.
using CellWindows = std::array<std::uint32_t, 4>;

// What the news of a stone spreads over, and where the result goes.
struct Spread {
  Size size;
  const std::int16_t* rows;
  int first_row;         // Of the stone's own rows.
  CellWindows* windows;  // For each row. Those of the stone's rows are filled in.
  const Ranks* ranks;
  const std::int32_t* pool;
  std::int16_t* new_ranks;  // For each rank that hears of it, from the lowest.
  int rank_step;            // With 0, they are written over each other.
  std::int32_t* new_pool;
};

void hear(const Trunk& trunk, const Exchanges& exchanges, const Spread& spread);

// Every cell's sums in one position.
struct Sums {
  const std::int16_t* rows;
  const std::uint16_t* row_of_cell;
  const Ranks* ranks;
};

// In units of 1 / kHeadScale².
struct Judgement {
  int log_odds;
  int log_error;
};

// A head here has its channels in blocks, and the rows of each matrix interleaved in pairs.
// Leaves the first layer's output in `hidden`.
Judgement value(const NetworkLayout& layout, const std::int16_t* head, const std::int32_t* pool,
                std::int16_t* hidden);

// Writes each move's logit.
void policy(const Trunk& trunk, const Sums& sums, const std::int16_t* head,
            const std::int16_t* hidden, const Places& places, std::span<const Cell> moves,
            int* logits);

}  // namespace fivefold::kernels
