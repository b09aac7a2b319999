#include "eval/kernels.h"

#include <cstring>

// Highway compiles this file once for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "eval/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "eval/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fivefold::kernels::HWY_NAMESPACE {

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

// Works out one vector of outputs for each of `sums`. They share each broadcast of the inputs.
template <typename... Sums>
HWY_INLINE void dense_from(int output, const int16_t* HWY_RESTRICT head, Layout::Layer layer,
                           const int16_t* HWY_RESTRICT inputs, int lowest, int highest,
                           int16_t* HWY_RESTRICT outputs, Sums... sums) {
  const int step = int_lanes();
  const int16_t* row = head + layer.start + 2 * output;
#pragma GCC unroll 2
  for (int input = 0; input < layer.inputs; input += 2, row += 2 * layer.outputs) {
    const int16_t* weights = row;
    ((sums = hn::Add(sums, weigh_pair(inputs + input, weights)), weights += 2 * step), ...);
  }
  const auto finish = [&](Ints sum) HWY_ATTR {
    const Ints bias = load_wide(head + layer.bias() + output);
    const Ints scaled = hn::Add(hn::ShiftRight<Layout::kHeadShift>(sum), bias);
    const Ints clamped = hn::Clamp(scaled, hn::Set(kInts, lowest), hn::Set(kInts, highest));
    hn::Store(hn::DemoteTo(kShortsOfInts, clamped), kShortsOfInts, outputs + output);
    output += step;
  };
  (finish(sums), ...);
}

HWY_INLINE void dense(const int16_t* HWY_RESTRICT head, Layout::Layer layer,
                      const int16_t* HWY_RESTRICT inputs, int lowest, int highest,
                      int16_t* HWY_RESTRICT outputs) {
  const Ints zero = hn::Zero(kInts);
  const auto from = [&](int output, auto... sums) HWY_ATTR {
    dense_from(output, head, layer, inputs, lowest, highest, outputs, sums...);
  };
  const int step = int_lanes();
  int output = 0;
  for (; output + 8 * step <= layer.outputs; output += 8 * step)
    from(output, zero, zero, zero, zero, zero, zero, zero, zero);
  for (; output + 4 * step <= layer.outputs; output += 4 * step)
    from(output, zero, zero, zero, zero);
  if (output < layer.outputs) from(output, zero, zero);
}

// Returns the change of the cell's part of the pool.
template <Pooling kPooling, bool kKeepsRows>
HWY_INLINE Shorts update_cell(const int16_t* old_row, Shorts change, int16_t* new_row) {
  const Shorts before = load(old_row);
  const Shorts after = hn::Add(before, change);
  if (kKeepsRows) store(after, new_row);
  return hn::Sub(contribution<kPooling>(after), contribution<kPooling>(before));
}

// Two vectors at a time where a row has as many, since they share the look-ups of their addresses.
template <Pooling kPooling, bool kKeepsRows>
void update_by(const Trunk& trunk, const Exchanges& exchanges, const int16_t* rows,
               const int32_t* pool, int16_t* HWY_RESTRICT new_rows, int32_t* new_pool) {
  const std::size_t plain = trunk.plain;
  const std::size_t apart = plain > static_cast<std::size_t>(lanes()) ? lanes() : 0;
  // The rest of each embedding is wanted next, and can be on its way meanwhile.
  const std::size_t to_heard = trunk.heard > 0 ? plain : 0;
  for (std::size_t channel = 0; channel < plain; channel += 2 * lanes()) {
    const int16_t* table = trunk.embeddings + channel;
    const int16_t* own_row = rows + exchanges.rows[Star::kOwn] * plain + channel;
    int16_t* new_row = new_rows + Star::kOwn * plain + channel;
    // One stone changes 33 cells, so the change of the pool fits 16 bits.
    Shorts low = update_cell<kPooling, kKeepsRows>(own_row, own_change(table, exchanges), new_row);
    Shorts high = update_cell<kPooling, kKeepsRows>(
        own_row + apart, own_change(table + apart, exchanges), new_row + apart);
    new_row = new_rows + channel;
#pragma GCC unroll 2
    for (int slot = 0; slot < Star::kOwn; ++slot, new_row += plain) {
      const int16_t* row = rows + exchanges.rows[slot] * plain + channel;
      for (int block = 0; block < 2 * lanes(); block += kBlock) {
        __builtin_prefetch(table + to_heard + block + exchanges.added[slot]);
        __builtin_prefetch(table + to_heard + block + exchanges.removed[slot]);
      }
      const Shorts low_change = change_at(table, exchanges, slot);
      const Shorts high_change = change_at(table + apart, exchanges, slot);
      low = hn::Add(low, update_cell<kPooling, kKeepsRows>(row, low_change, new_row));
      high = hn::Add(high,
                     update_cell<kPooling, kKeepsRows>(row + apart, high_change, new_row + apart));
    }
    alignas(64) std::array<int16_t, kBlock> gains;
    store(low, gains.data());
    add_gains<kPooling>(gains.data(), 1, pool + channel, new_pool + channel);
    store(high, gains.data());
    add_gains<kPooling>(gains.data(), 1, pool + channel + apart, new_pool + channel + apart);
  }
}

void update_sums(const Trunk& trunk, const Exchanges& exchanges, const int16_t* rows,
                 const int32_t* pool, int16_t* new_rows, int32_t* new_pool, bool keeps_rows) {
  constexpr Pooling kSquares = Pooling::kSquares;
  constexpr Pooling kChannels = Pooling::kChannels;
  const auto update = trunk.pooling == kSquares
                          ? (keeps_rows ? update_by<kSquares, true> : update_by<kSquares, false>)
                          : (keeps_rows ? update_by<kChannels, true> : update_by<kChannels, false>);
  update(trunk, exchanges, rows, pool, new_rows, new_pool);
}

Judgement value_head(const Layout& layout, const int16_t* head, const int32_t* pool,
                     int16_t* hidden) {
  alignas(64) std::array<int16_t, Layout::kMaxChannels> pooled;
  for (int i = 0, end = layout.first.inputs; i < end; i += int_lanes()) {
    const Ints scaled = hn::ShiftRight<Layout::kPoolShift>(hn::Load(kInts, pool + i));
    const Ints clamped = hn::Min(scaled, hn::Set(kInts, Layout::kMaxPooled));
    hn::Store(hn::DemoteTo(kShortsOfInts, clamped), kShortsOfInts, &pooled[i]);
  }
  alignas(64) std::array<int16_t, Layout::kMaxHiddenUnits> last;
  dense(head, layout.first, pooled.data(), 0, Layout::kMaxHidden, hidden);
  dense(head, layout.second, hidden, 0, Layout::kMaxHidden, last.data());
  const auto weigh = [&](int weights, int bias) HWY_ATTR {
    Ints sum = hn::Zero(kInts);
    for (int i = 0; i < layout.hidden; i += lanes()) {
      sum = hn::Add(sum, multiply_and_fold(load(&last[i]), load(head + weights + i)));
    }
    return hn::GetLane(hn::SumOfLanes(kInts, sum)) + head[bias] * Layout::kHeadScale;
  };
  int log_error = weigh(layout.doubt_weights, layout.doubt_bias);
  for (int i = 0; i < Layout::kFirstDoubter; ++i)
    log_error -= last[i] * head[layout.doubt_weights + i];
  return {weigh(layout.value.start, layout.value.bias()), log_error};
}

template <int kCount>
HWY_INLINE Ints weigh_channels(Ints total, const int16_t* sums, const int16_t* weights) {
#pragma GCC unroll 8
  for (int i = 0; i < kCount; i += lanes()) {
    total = hn::Add(total, multiply_and_fold(activate(load(sums + i)), load(weights + i)));
  }
  return total;
}

template <int kPlain, int kHeard>
void policy_at(const Trunk& trunk, const Sums& sums, const int16_t* head, const int16_t* hidden,
               const Places& places, std::span<const Cell> moves, int* HWY_RESTRICT logits) {
  constexpr int kLogitShift =
      std::countr_zero(unsigned{Layout::kCellScale * Layout::kHeadScale / kLogitsPerNat});
  const Layout& layout = trunk.layout;
  alignas(64) std::array<int16_t, kPlain + kHeard> weights;
  dense(head, layout.policy, hidden, -layout.max_policy_weight - 1, layout.max_policy_weight,
        weights.data());
  const int16_t* place_biases = head + layout.place_biases;
  for (const Cell move : moves) {
    const int16_t* row = sums.rows + sums.row_of_cell[move.index()] * std::size_t{kPlain};
    Ints sum = weigh_channels<kPlain>(hn::Zero(kInts), row, weights.data());
    if constexpr (kHeard > 0) {
      const Point point = move.point();
      sum =
          weigh_channels<kHeard>(sum, (*sums.ranks)[point.y] + point.x * kHeard, &weights[kPlain]);
    }
    int bias = 0;
    for (const int place : places.of(move)) bias += place_biases[place];
    *logits++ =
        (hn::GetLane(hn::SumOfLanes(kInts, sum)) + bias * Layout::kCellScale) >> kLogitShift;
  }
}

template <int kPlain>
constexpr std::array kPolicies{policy_at<kPlain, 0>, policy_at<kPlain, 32>, policy_at<kPlain, 64>};

void policy_head(const Trunk& trunk, const Sums& sums, const int16_t* head, const int16_t* hidden,
                 const Places& places, std::span<const Cell> moves, int* logits) {
  const auto& policies = trunk.plain == 32   ? kPolicies<32>
                         : trunk.plain == 64 ? kPolicies<64>
                                             : kPolicies<128>;
  policies[trunk.heard / kBlock](trunk, sums, head, hidden, places, moves, logits);
}

}  // namespace fivefold::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fivefold::kernels {

HWY_EXPORT(update_sums);
HWY_EXPORT(value_head);
HWY_EXPORT(policy_head);

void update(const Trunk& trunk, const Exchanges& exchanges, const std::int16_t* rows,
            const std::int32_t* pool, std::int16_t* new_rows, std::int32_t* new_pool,
            bool keeps_rows) {
  HWY_DYNAMIC_DISPATCH(update_sums)(trunk, exchanges, rows, pool, new_rows, new_pool, keeps_rows);
}

Judgement value(const NetworkLayout& layout, const std::int16_t* head, const std::int32_t* pool,
                std::int16_t* hidden) {
  return HWY_DYNAMIC_DISPATCH(value_head)(layout, head, pool, hidden);
}

void policy(const Trunk& trunk, const Sums& sums, const std::int16_t* head,
            const std::int16_t* hidden, const Places& places, std::span<const Cell> moves,
            int* logits) {
  HWY_DYNAMIC_DISPATCH(policy_head)(trunk, sums, head, hidden, places, moves, logits);
}

}  // namespace fivefold::kernels
#endif
