#include "eval/kernels.h"

#include <cstring>

#include "eval/network_layout.h"

// Highway compiles this file once for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "eval/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fivefold::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using std::int16_t;
using std::int32_t;
using Layout = NetworkLayout;

constexpr hn::CappedTag<int16_t, 32> kShorts;
constexpr hn::CappedTag<int32_t, 16> kInts;
constexpr hn::Rebind<int16_t, decltype(kInts)> kShortsOfInts;
using Shorts = hn::Vec<decltype(kShorts)>;
using Ints = hn::Vec<decltype(kInts)>;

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

// Lane by lane products, added into half as many lanes where there is more than one.
HWY_INLINE Ints multiply_and_fold(Shorts a, Shorts b) {
  Ints rest = hn::Zero(kInts);
  const Ints sum = hn::ReorderWidenMulAccumulate(kInts, a, b, hn::Zero(kInts), rest);
  return hn::RearrangeToOddPlusEven(sum, rest);
}

// Two inputs times their interleaved weights, for one vector of outputs.
HWY_INLINE Ints weigh_pair(const int16_t* inputs, const int16_t* weights) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(kInts, inputs[0] * weights[0] + inputs[1] * weights[1]);
#else
  int32_t pair = 0;
  std::memcpy(&pair, inputs, sizeof pair);
  return multiply_and_fold(hn::BitCast(kShorts, hn::Set(kInts, pair)), hn::Load(kShorts, weights));
#endif
}

template <int kInputs, int kOutputs>
HWY_INLINE void dense(const int16_t* HWY_RESTRICT layer, const int16_t* HWY_RESTRICT inputs,
                      int lowest, int highest, int16_t* HWY_RESTRICT outputs) {
  const int lanes = static_cast<int>(hn::Lanes(kInts));
  const int16_t* biases = layer + kInputs * kOutputs;
  const auto finish = [&](Ints sum, int output) HWY_ATTR {
    const Ints bias = hn::PromoteTo(kInts, hn::Load(kShortsOfInts, biases + output));
    const Ints scaled = hn::Add(hn::ShiftRight<Layout::kHeadShift>(sum), bias);
    const Ints clamped = hn::Clamp(scaled, hn::Set(kInts, lowest), hn::Set(kInts, highest));
    hn::Store(hn::DemoteTo(kShortsOfInts, clamped), kShortsOfInts, outputs + output);
  };
  // Two vectors at a time share each broadcast of the inputs.
  for (int output = 0; output < kOutputs; output += 2 * lanes) {
    Ints low = hn::Zero(kInts);
    Ints high = hn::Zero(kInts);
#pragma GCC unroll 4
    for (int input = 0; input < kInputs; input += 2) {
      const int16_t* weights = layer + input * kOutputs + 2 * output;
      low = hn::Add(low, weigh_pair(inputs + input, weights));
      high = hn::Add(high, weigh_pair(inputs + input, weights + 2 * lanes));
    }
    finish(low, output);
    finish(high, output + lanes);
  }
}

template <int kWidth, Pooling kPooling, bool kKeepsRows>
HWY_INLINE void exchange_all(const FirstLayer& layer, const Exchanges& exchanges,
                             int16_t* HWY_RESTRICT new_row, int32_t* new_pool) {
  constexpr std::size_t kChannels = 2 * kWidth;
  const auto row_of = [rows = layer.rows, numbers = layer.row_of_cell](Cell cell) {
    return rows + numbers[cell.index()] * kChannels;
  };
  const auto embedding =
      [table = layer.embeddings](std::size_t window, std::size_t channel)
          HWY_ATTR { return hn::Load(kShorts, table + window * kChannels + channel); };

  // One move changes 33 cells, so the change of the pool fits 16 bits.
  alignas(64) std::array<int16_t, kChannels> change;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kChannels; i += hn::Lanes(kShorts)) {
    const Shorts before = hn::Load(kShorts, row_of(exchanges.own_cell) + i);
    Shorts after = before;
    for (int direction = 0; direction < 4; ++direction) {
      after = hn::Add(hn::Sub(after, embedding(exchanges.own_removed[direction], i)),
                      embedding(exchanges.own_added[direction], i));
    }
    if (kKeepsRows) hn::Store(after, kShorts, new_row + i);
    hn::Store(hn::Sub(contribution<kPooling>(after), contribution<kPooling>(before)), kShorts,
              &change[i]);
  }
  for (int index = 0, count = exchanges.count; index < count; ++index) {
    const int16_t* old_row = row_of(exchanges.cells[index]);
    const std::size_t removed = exchanges.removed[index];
    const std::size_t added = exchanges.added[index];
    if (kKeepsRows) new_row += kChannels;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kChannels; i += hn::Lanes(kShorts)) {
      const Shorts before = hn::Load(kShorts, old_row + i);
      const Shorts after = hn::Add(hn::Sub(before, embedding(removed, i)), embedding(added, i));
      if (kKeepsRows) hn::Store(after, kShorts, new_row + i);
      const Shorts gain = hn::Sub(contribution<kPooling>(after), contribution<kPooling>(before));
      hn::Store(hn::Add(hn::Load(kShorts, &change[i]), gain), kShorts, &change[i]);
    }
  }
  for (std::size_t i = 0; i < kChannels; i += hn::Lanes(kInts)) {
    Ints gain = hn::PromoteTo(kInts, hn::Load(kShortsOfInts, &change[i]));
    if (kPooling == Pooling::kSquares) gain = hn::Add(gain, gain);
    hn::Store(hn::Add(hn::Load(kInts, layer.pool + i), gain), kInts, new_pool + i);
  }
}

template <int kWidth, Pooling kPooling>
HWY_INLINE void update_by(const FirstLayer& layer, const Exchanges& exchanges, int16_t* new_rows,
                          int32_t* new_pool) {
  if (new_rows == nullptr)
    return exchange_all<kWidth, kPooling, false>(layer, exchanges, nullptr, new_pool);
  exchange_all<kWidth, kPooling, true>(layer, exchanges, new_rows, new_pool);
}

template <int kWidth>
HWY_INLINE void update_at(const FirstLayer& layer, const Exchanges& exchanges, int16_t* new_rows,
                          int32_t* new_pool) {
  if (layer.pooling == Pooling::kSquares)
    return update_by<kWidth, Pooling::kSquares>(layer, exchanges, new_rows, new_pool);
  update_by<kWidth, Pooling::kChannels>(layer, exchanges, new_rows, new_pool);
}

template <int kWidth>
HWY_INLINE int value_at(const int16_t* head, const int32_t* pool, int16_t* hidden) {
  constexpr Layout kLayout{kWidth};
  alignas(64) std::array<int16_t, kLayout.channels> pooled;
  for (std::size_t i = 0; i < pooled.size(); i += hn::Lanes(kInts)) {
    const Ints scaled = hn::ShiftRight<Layout::kPoolShift>(hn::Load(kInts, pool + i));
    const Ints clamped = hn::Min(scaled, hn::Set(kInts, Layout::kMaxPooled));
    hn::Store(hn::DemoteTo(kShortsOfInts, clamped), kShortsOfInts, &pooled[i]);
  }
  alignas(64) std::array<int16_t, Layout::kHidden> last;
  dense<kLayout.channels, Layout::kHidden>(head + kLayout.first.start, pooled.data(), 0,
                                           Layout::kMaxHidden, hidden);
  dense<Layout::kHidden, Layout::kHidden>(head + kLayout.second.start, hidden, 0,
                                          Layout::kMaxHidden, last.data());
  Ints sum = hn::Zero(kInts);
  for (std::size_t i = 0; i < last.size(); i += hn::Lanes(kShorts)) {
    sum = hn::Add(sum, multiply_and_fold(hn::Load(kShorts, &last[i]),
                                         hn::Load(kShorts, head + kLayout.value.start + i)));
  }
  return hn::GetLane(hn::SumOfLanes(kInts, sum)) + head[kLayout.value.bias()] * Layout::kHeadScale;
}

template <int kWidth>
HWY_INLINE void policy_at(const FirstLayer& layer, const int16_t* head, const int16_t* hidden,
                          const Places& places, std::span<const Cell> moves,
                          int* HWY_RESTRICT logits) {
  constexpr int kLogitShift =
      std::countr_zero(unsigned{Layout::kCellScale * Layout::kHeadScale / kLogitsPerNat});
  constexpr Layout kLayout{kWidth};
  alignas(64) std::array<int16_t, kLayout.channels> weights;
  dense<Layout::kHidden, kLayout.channels>(head + kLayout.policy.start, hidden, INT16_MIN,
                                           INT16_MAX, weights.data());
  for (const Cell move : moves) {
    const int16_t* row =
        layer.rows + layer.row_of_cell[move.index()] * std::size_t{kLayout.channels};
    Ints sum = hn::Zero(kInts);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < weights.size(); i += hn::Lanes(kShorts)) {
      sum = hn::Add(sum, multiply_and_fold(activate(hn::Load(kShorts, row + i)),
                                           hn::Load(kShorts, &weights[i])));
    }
    int bias = 0;
    for (const int place : places.of(move)) bias += head[kLayout.place_biases + place];
    *logits++ =
        (hn::GetLane(hn::SumOfLanes(kInts, sum)) + bias * Layout::kCellScale) >> kLogitShift;
  }
}

// Calls the instance of a kernel for a width that is known only at run time.
#define FIVEFOLD_AT_WIDTH(width, kernel, ...) \
  ((width) == 16   ? kernel<16>(__VA_ARGS__)  \
   : (width) == 32 ? kernel<32>(__VA_ARGS__)  \
                   : kernel<64>(__VA_ARGS__))

void update_rows(const FirstLayer& layer, const Exchanges& exchanges, int16_t* new_rows,
                 int32_t* new_pool) {
  FIVEFOLD_AT_WIDTH(layer.width, update_at, layer, exchanges, new_rows, new_pool);
}

int value_head(int width, const int16_t* head, const int32_t* pool, int16_t* hidden) {
  return FIVEFOLD_AT_WIDTH(width, value_at, head, pool, hidden);
}

void policy_head(const FirstLayer& layer, const int16_t* head, const int16_t* hidden,
                 const Places& places, std::span<const Cell> moves, int* logits) {
  FIVEFOLD_AT_WIDTH(layer.width, policy_at, layer, head, hidden, places, moves, logits);
}

}  // namespace fivefold::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fivefold::kernels {

HWY_EXPORT(update_rows);
HWY_EXPORT(value_head);
HWY_EXPORT(policy_head);

void update(const FirstLayer& layer, const Exchanges& exchanges, std::int16_t* new_rows,
            std::int32_t* new_pool) {
  HWY_DYNAMIC_DISPATCH(update_rows)(layer, exchanges, new_rows, new_pool);
}

int value(int width, const std::int16_t* head, const std::int32_t* pool, std::int16_t* hidden) {
  return HWY_DYNAMIC_DISPATCH(value_head)(width, head, pool, hidden);
}

void policy(const FirstLayer& layer, const std::int16_t* head, const std::int16_t* hidden,
            const Places& places, std::span<const Cell> moves, int* logits) {
  HWY_DYNAMIC_DISPATCH(policy_head)(layer, head, hidden, places, moves, logits);
}

}  // namespace fivefold::kernels
#endif
