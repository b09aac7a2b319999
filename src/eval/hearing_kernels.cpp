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

// What a stone changes at each cell of its star, for one block of heard channels.
struct News {
  static constexpr int kOwnSum = 4;  // It follows the cell's message in each direction.
  static constexpr int kPerCell = (kOwnSum + 1) * kBlock;
  static constexpr int kPerPart = Star::kOwn / 2 * kPerCell;

  // The first two are alike, so swapping them turns the star by half a circle.
  enum Part : std::uint8_t { kBehind, kAhead, kCentre };

  static constexpr Part part_of(int slot) {
    return slot == Star::kOwn ? kCentre : Star::steps(slot) > 0 ? kAhead : kBehind;
  }
  static constexpr int place_in_part(int slot) {
    if (slot == Star::kOwn) return 0;
    const int distance = std::max(Star::steps(slot), -Star::steps(slot));
    return (slot / Star::kArm * windows::kReach + distance - 1) * kPerCell;
  }

  alignas(64) std::array<int16_t, Star::kCells * kPerCell> changes;
};

constexpr auto kPlaceOfSlot = [] {
  std::array<int, Star::kCells> places{};
  for (int slot = 0; slot < Star::kCells; ++slot) {
    places[slot] = News::part_of(slot) * News::kPerPart + News::place_in_part(slot);
  }
  return places;
}();

// Calls visit(channel) for each vector of a block. They share a cache line, and its address.
template <typename Visit>
HWY_INLINE void for_each_vector(Visit visit) {
#pragma GCC unroll 2
  for (int channel = 0; channel < kBlock; channel += lanes()) visit(channel);
}

// Both terms are lifted, so that the sum saturates where a message is clipped at its top, and
// taking the lift off again saturates at its bottom.
HWY_INLINE Shorts message_of(Shorts sender, Shorts line, Shorts tap) {
  constexpr hn::RebindToUnsigned<decltype(kShorts)> kUnsigned;
  const auto lifted = hn::BitCast(kUnsigned, hn::SaturatedAdd(sender, line));
  const auto clipped = hn::SaturatedSub(lifted, hn::Set(kUnsigned, kSenderLift + kLineLift));
  return hn::MulFixedPoint15(hn::BitCast(kShorts, clipped), tap);
}

// Along an arm, only the window in that direction changes.
void note_windows(const Exchanges& exchanges, const Spread& spread) {
  const CellWindows* windows = spread.windows;
  CellWindows* new_windows = spread.windows + spread.first_row;
  for (int slot = 0; slot < Star::kOwn; ++slot) {
    new_windows[slot] = windows[exchanges.rows[slot]];
    new_windows[slot][slot / Star::kArm] = exchanges.added[slot];
  }
  std::copy_n(&exchanges.added[Star::kOwn], 4, new_windows[Star::kOwn].begin());
}

template <bool kDirected>
void gather_news(const Trunk& trunk, const Exchanges& exchanges, const Spread& spread, int channel,
                 News& HWY_RESTRICT news) {
  const int16_t* table = trunk.embeddings + trunk.plain + channel;
  const int16_t* directions = table + trunk.heard;
  const std::size_t plain = trunk.plain;
  const int16_t* rows = spread.rows + channel;
  const int16_t* new_row = rows + spread.first_row * plain;
  const CellWindows* windows = spread.windows;
  const CellWindows* new_windows = spread.windows + spread.first_row;
  const int16_t* taps = trunk.taps + channel;
  const Shorts lift = hn::Set(kShorts, kSenderLift);

  for (int slot = 0; slot < Star::kCells; ++slot, new_row += plain) {
    const std::size_t old_row = exchanges.rows[slot];
    int16_t* changes = &news.changes[kPlaceOfSlot[slot]];
    for_each_vector([&](int i) HWY_ATTR {
      store(change_at(table + i, exchanges, slot), changes + News::kOwnSum * kBlock + i);
      const Shorts before = hn::Add(load(rows + old_row * plain + i), lift);
      const Shorts after = hn::Add(load(new_row + i), lift);
      const Shorts tap = load(taps + i);
#pragma GCC unroll 4
      for (int direction = 0; direction < 4; ++direction) {
        const auto line = [&](const CellWindows& of) HWY_ATTR {
          return kDirected ? load(directions + i + of[direction]) : hn::Set(kShorts, kLineLift);
        };
        store(hn::Sub(message_of(after, line(new_windows[slot]), tap),
                      message_of(before, line(windows[old_row]), tap)),
              changes + direction * kBlock + i);
      }
    });
  }
  // The stone's own cell sees it in all four windows.
  for_each_vector([&](int i) HWY_ATTR {
    store(own_change(table + i, exchanges),
          &news.changes[kPlaceOfSlot[Star::kOwn] + News::kOwnSum * kBlock + i]);
  });
}

// One row of the board, for one vector of channels.
struct RankUpdate {
  std::array<const int16_t*, 3> parts;
  const std::uint32_t* columns;  // Where the cells are, by their distance from the stone's column.
  const int16_t* old_rank;
  int16_t* new_rank;
};

// Returns the cell's part of the pool.
HWY_INLINE Shorts keep_cell(Shorts sum, int16_t* to) {
  store(sum, to);
  return contribution<Pooling::kSquares>(sum);
}

HWY_INLINE Shorts change_of(RankUpdate rank, int slot, int what) {
  return load(rank.parts[News::part_of(slot)] + News::place_in_part(slot) + what * kBlock);
}

template <int kReach, int kDx, int kDy>
HWY_INLINE Shorts update_cell(RankUpdate rank) {
  const Earshot& earshot = kEarshot<kReach, kDx, kDy>;
  const std::size_t column = rank.columns[kDx];
  Shorts sum = load(rank.old_rank + column);
  if (earshot.own_slot >= 0) sum = hn::Add(sum, change_of(rank, earshot.own_slot, News::kOwnSum));
#pragma GCC unroll 32
  for (int i = 0; i < kEarshot<kReach, kDx, kDy>.count; ++i) {
    sum = hn::Add(sum, change_of(rank, earshot.messages[i] / 4, earshot.messages[i] % 4));
  }
  return keep_cell(sum, rank.new_rank + column);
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

// Its arguments are a RankUpdate's, in registers.
template <int kReach, int kDy>
Shorts update_rank(const int16_t* behind, const int16_t* ahead, const int16_t* centre,
                   const std::uint32_t* columns, const int16_t* old_rank, int16_t* new_rank) {
  return update_cells<kReach, kDy>(
      {{behind, ahead, centre}, columns, old_rank, new_rank},
      std::make_integer_sequence<int, 2 * (windows::kReach + kReach) + 1>());
}

// By a rank's distance from the stone. One below it sees the star turned by half a circle, and so
// runs the code of one above. Twice the code would overflow the processor's cache.
using RankUpdates = std::array<decltype(&update_rank<1, 0>), kMostSpan + 1>;

template <int kReach, int... kDy>
constexpr RankUpdates rank_updates(std::integer_sequence<int, kDy...> /*rows*/) {
  return {update_rank<kReach, kDy>...};
}

template <int kReach>
constexpr RankUpdates kRankUpdates =
    rank_updates<kReach>(std::make_integer_sequence<int, windows::kReach + kReach + 1>());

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
  auto turned_columns = columns;
  std::ranges::reverse(turned_columns);
  const std::size_t left_end = std::max(centre.x - span, 0) * heard;
  const std::size_t right_start = (centre.x + span + 1) * heard;
  const int lowest = std::max(centre.y - span, 0);
  const int highest = std::min(centre.y + span, spread.size.height - 1);

  if (trunk.layout.directed) note_windows(exchanges, spread);
  News news;
  alignas(64) std::array<int16_t, (2 * kMostSpan + 1) * kBlock> gains;
  for (int block = 0; block < trunk.heard; block += kBlock) {
    (trunk.layout.directed ? gather_news<true> : gather_news<false>)(trunk, exchanges, spread,
                                                                     block, news);
    int16_t* new_rank = spread.new_ranks + block;
    for (int y = lowest; y <= highest; ++y, new_rank += spread.rank_step) {
      const bool is_turned = y < centre.y;
      for_each_vector([&](int channel) HWY_ATTR {
        const auto part = [&](News::Part which) {
          return &news.changes[which * News::kPerPart + channel];
        };
        const int16_t* from = (*spread.ranks)[y] + block + channel;
        int16_t* to = new_rank + channel;
        Shorts total = updates[std::abs(y - centre.y)](
            part(is_turned ? News::kAhead : News::kBehind),
            part(is_turned ? News::kBehind : News::kAhead), part(News::kCentre),
            &(is_turned ? turned_columns : columns)[kMostSpan], from, to);
        // The cells that are too far to hear of it.
        for (std::size_t i = 0; i < left_end; i += heard)
          total = hn::Add(total, keep_cell(load(from + i), to + i));
        for (std::size_t i = right_start; i < deaf; i += heard)
          total = hn::Add(total, keep_cell(load(from + i), to + i));
        store(hn::Set(kShorts, kDeaf), to + deaf);
        store(total, to + deaf + heard);
        store(hn::Sub(total, load(from + deaf + heard)), &gains[(y - lowest) * kBlock + channel]);
      });
    }
    for_each_vector([&](int channel) HWY_ATTR {
      const int hearer = trunk.plain + block + channel;
      add_gains<Pooling::kSquares>(&gains[channel], highest - lowest + 1, spread.pool + hearer,
                                   spread.new_pool + hearer);
    });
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
