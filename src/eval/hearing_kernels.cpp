#include <algorithm>
#include <utility>

#include "eval/kernels.h"

// Highway compiles this file once for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "eval/hearing_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "eval/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fivefold::kernels::HWY_NAMESPACE {

// What a stone changes at each cell of its star, for one vector of heard channels.
struct News {
  static constexpr int kLanes = hn::MaxLanes(kShorts);

  alignas(64) std::array<int16_t, Star::kCells * kLanes> seen;      // In the cell's own sum.
  alignas(64) std::array<int16_t, Star::kCells * kLanes * 4> said;  // In its messages.
};

HWY_INLINE Shorts change_of_message(Shorts before, Shorts after, Shorts tap) {
  return hn::Sub(hn::MulFixedPoint15(activate(after), tap),
                 hn::MulFixedPoint15(activate(before), tap));
}

HWY_INLINE void gather_news(const Trunk& trunk, const Exchanges& exchanges, const Spread& spread,
                            int channel, News& news) {
  const int16_t* table = trunk.embeddings + trunk.plain + channel;
  const int16_t* directions = table + trunk.heard;
  const std::size_t plain = trunk.plain;
  const int16_t* rows = spread.rows + channel;
  const int16_t* new_row = rows + spread.first_row * plain;
  const CellWindows* windows = spread.windows;
  const CellWindows* new_windows = windows + spread.first_row;
  const Shorts tap = load(trunk.taps + channel);
  const bool directed = trunk.layout.directed;

  for (int slot = 0; slot < Star::kOwn; ++slot) {
    store(change_at(table, exchanges, slot), &news.seen[slot * News::kLanes]);
  }
  store(own_change(table, exchanges), &news.seen[Star::kOwn * News::kLanes]);
  for (int slot = 0; slot < Star::kCells; ++slot, new_row += plain) {
    const std::size_t old_row = exchanges.rows[slot];
    const Shorts before = load(rows + old_row * plain);
    const Shorts after = load(new_row);
    int16_t* said = &news.said[4 * slot * News::kLanes];
    if (!directed) {
      store(change_of_message(before, after, tap), said);
      continue;
    }
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
      store(change_of_message(hn::Add(before, load(directions + windows[old_row][direction])),
                              hn::Add(after, load(directions + new_windows[slot][direction])), tap),
            said + direction * News::kLanes);
    }
  }
}

// One row of the board, for one vector of channels.
struct RankUpdate {
  const int16_t* seen;
  const int16_t* said;
  std::size_t direction_step;    // Within `said`: 0 if a cell tells every line the same.
  const std::uint32_t* columns;  // Where the cells are, by their distance from the stone's column.
  const int16_t* old_rank;
  int16_t* new_rank;
};

// Returns the cell's part of the pool.
HWY_INLINE Shorts keep_cell(RankUpdate rank, std::size_t column, Shorts sum) {
  store(sum, rank.new_rank + column);
  return contribution<Pooling::kSquares>(sum);
}

template <int kReach, int kDx, int kDy>
HWY_INLINE Shorts update_cell(RankUpdate rank) {
  const Earshot& earshot = kEarshot<kReach, kDx, kDy>;
  const std::size_t column = rank.columns[kDx];
  Shorts sum = load(rank.old_rank + column);
  if (earshot.own_slot >= 0) sum = hn::Add(sum, load(rank.seen + earshot.own_slot * News::kLanes));
#pragma GCC unroll 32
  for (int i = 0; i < kEarshot<kReach, kDx, kDy>.count; ++i) {
    const int direction = earshot.messages[i] % 4;
    const int16_t* said = rank.said + direction * rank.direction_step;
    sum = hn::Add(sum, load(said + (earshot.messages[i] - direction) * News::kLanes));
  }
  return keep_cell(rank, column, sum);
}

// Who hears whom is the same around every stone, so the compiler writes out each cell's sum.
template <int kReach, int kDy, int... kColumn>
HWY_INLINE Shorts update_cells(RankUpdate rank,
                               std::integer_sequence<int, kColumn...> /*columns*/) {
  Shorts total = hn::Zero(kShorts);
  ((total = hn::Add(total, update_cell<kReach, kColumn - windows::kReach - kReach, kDy>(rank))),
   ...);
  return total;
}

template <int kReach, int kDy>
Shorts update_rank(const RankUpdate& rank) {
  return update_cells<kReach, kDy>(
      rank, std::make_integer_sequence<int, 2 * (windows::kReach + kReach) + 1>());
}

using RankUpdates = std::array<Shorts (*)(const RankUpdate&), 2 * kMostSpan + 1>;

template <int kReach, int... kRow>
constexpr RankUpdates rank_updates(std::integer_sequence<int, kRow...> /*rows*/) {
  return {update_rank<kReach, kRow - windows::kReach - kReach>...};
}

template <int kReach>
constexpr RankUpdates kRankUpdates =
    rank_updates<kReach>(std::make_integer_sequence<int, 2 * (windows::kReach + kReach) + 1>());

void hear_stone(const Trunk& trunk, const Exchanges& exchanges, const Spread& spread) {
  static constexpr std::array kByReach{kRankUpdates<1>, kRankUpdates<2>, kRankUpdates<3>,
                                       kRankUpdates<4>};
  const RankUpdates& updates = kByReach[trunk.layout.reach - 1];
  const int span = windows::kReach + trunk.layout.reach;
  const Point centre = exchanges.centre.point();
  const std::size_t heard = trunk.heard;
  const std::size_t deaf = spread.size.width * heard;
  std::array<std::uint32_t, 2 * kMostSpan + 1> columns;
  for (int i = 0; i < std::ssize(columns); ++i) {
    columns[i] = std::min<unsigned>(centre.x + i - kMostSpan, spread.size.width) * heard;
  }
  const std::size_t left_end = std::max(centre.x - span, 0) * heard;
  const std::size_t right_start = (centre.x + span + 1) * heard;
  const int lowest = std::max(centre.y - span, 0);
  const int highest = std::min(centre.y + span, spread.size.height - 1);

  News news;
  alignas(64) std::array<int16_t, (2 * kMostSpan + 1) * kBlock> gains;
  for (int channel = 0; channel < trunk.heard; channel += lanes()) {
    gather_news(trunk, exchanges, spread, channel, news);
    RankUpdate rank{
        news.seen.data(),    news.said.data(), trunk.layout.directed ? News::kLanes : 0U,
        &columns[kMostSpan], nullptr,          spread.new_ranks + channel};
    for (int y = lowest; y <= highest; ++y, rank.new_rank += spread.rank_step) {
      const int16_t* from = rank.old_rank = (*spread.ranks)[y] + channel;
      Shorts total = updates[y - centre.y + span](rank);
      // The cells that are too far to hear of it.
      for (std::size_t i = left_end > 0 ? 0 : right_start; i < deaf;) {
        total = hn::Add(total, keep_cell(rank, i, load(from + i)));
        i += heard;
        if (i == left_end) i = right_start;
      }
      store(hn::Set(kShorts, kDeaf), rank.new_rank + deaf);
      store(total, rank.new_rank + deaf + heard);
      store(hn::Sub(total, load(from + deaf + heard)), &gains[(y - lowest) * lanes()]);
    }
    const int hearer = trunk.plain + channel;
    add_gains<Pooling::kSquares>(gains.data(), highest - lowest + 1, spread.pool + hearer,
                                 spread.new_pool + hearer);
  }
}

}  // namespace fivefold::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fivefold::kernels {

HWY_EXPORT(hear_stone);

void hear(const Trunk& trunk, const Exchanges& exchanges, const Spread& spread) {
  HWY_DYNAMIC_DISPATCH(hear_stone)(trunk, exchanges, spread);
}

}  // namespace fivefold::kernels
#endif
