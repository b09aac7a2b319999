// What the files of kernels share. Highway includes it once for each target.
#if defined(FIVEFOLD_EVAL_VECTORS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FIVEFOLD_EVAL_VECTORS_INL_H_
#undef FIVEFOLD_EVAL_VECTORS_INL_H_
#else
#define FIVEFOLD_EVAL_VECTORS_INL_H_
#endif

#include <hwy/highway.h>

#include "eval/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace fivefold::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using std::int16_t;
using std::int32_t;
using Layout = NetworkLayout;

constexpr hn::CappedTag<int16_t, kBlock> kShorts;
constexpr hn::CappedTag<int32_t, kBlock / 2> kInts;
constexpr hn::Rebind<int16_t, decltype(kInts)> kShortsOfInts;
using Shorts = hn::Vec<decltype(kShorts)>;
using Ints = hn::Vec<decltype(kInts)>;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(kShorts)); }
HWY_INLINE int int_lanes() { return static_cast<int>(hn::Lanes(kInts)); }
HWY_INLINE Shorts load(const int16_t* from) { return hn::Load(kShorts, from); }
HWY_INLINE void store(Shorts values, int16_t* to) { hn::Store(values, kShorts, to); }
HWY_INLINE Ints load_wide(const int16_t* from) {
  return hn::PromoteTo(kInts, hn::Load(kShortsOfInts, from));
}

HWY_INLINE Shorts activate(Shorts sum) {
  return hn::Clamp(sum, hn::Zero(kShorts), hn::Set(kShorts, Layout::kMaxCellActivation));
}

// A cell's part of the pool. A square is halved and rounded, to stay as small as its channel.
template <Pooling kPooling>
HWY_INLINE Shorts contribution(Shorts sum) {
  const Shorts channel = activate(sum);
  if constexpr (kPooling == Pooling::kChannels) return channel;
  static_assert(2 * Layout::kCellScale == 1 << (15 - 6));
  return hn::MulFixedPoint15(hn::ShiftLeft<6>(channel), channel);
}

// Adds `count` vectors of gains, a block apart, to one vector's worth of the pool.
template <Pooling kPooling>
HWY_INLINE void add_gains(const int16_t* gains, int count, const int32_t* pool, int32_t* new_pool) {
  for (int i = 0; i < lanes(); i += int_lanes()) {
    Ints gain = hn::Zero(kInts);
    for (int part = 0; part < count; ++part) {
      gain = hn::Add(gain, load_wide(gains + part * kBlock + i));
    }
    if (kPooling == Pooling::kSquares) gain = hn::Add(gain, gain);
    hn::Store(hn::Add(hn::Load(kInts, pool + i), gain), kInts, new_pool + i);
  }
}

// By how much a stone changes the sum of a cell of its star. `table` points at the channels.
HWY_INLINE Shorts change_at(const int16_t* table, const Exchanges& exchanges, int window) {
  return hn::Sub(load(table + exchanges.added[window]), load(table + exchanges.removed[window]));
}
HWY_INLINE Shorts own_change(const int16_t* table, const Exchanges& exchanges) {
  Shorts sum = change_at(table, exchanges, Star::kOwn);
  for (int window = Star::kOwn + 1; window < Star::kWindows; ++window) {
    sum = hn::Add(sum, change_at(table, exchanges, window));
  }
  return sum;
}

}  // namespace fivefold::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
