// The trainer's vector type. Highway includes this once for each target.
#if defined(FIVEFOLD_LAB_TRAIN_FLOATS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef FIVEFOLD_LAB_TRAIN_FLOATS_INL_H_
#undef FIVEFOLD_LAB_TRAIN_FLOATS_INL_H_
#else
#define FIVEFOLD_LAB_TRAIN_FLOATS_INL_H_
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fivefold::lab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> kPart;
using Part = hn::Vec<decltype(kPart)>;

// Where one vector is less than a cache line, two go together and share the look-up of an address.
// Otherwise `high` repeats `low`, is never stored, and so is never worked out.
constexpr bool kPaired = hn::MaxLanes(kPart) < 16;
struct Floats {
  Part low;
  Part high;
};

HWY_INLINE int part_lanes() { return static_cast<int>(hn::Lanes(kPart)); }
HWY_INLINE int lanes() { return (kPaired ? 2 : 1) * part_lanes(); }
HWY_INLINE Floats all(float value) { return {hn::Set(kPart, value), hn::Set(kPart, value)}; }
HWY_INLINE Floats load(const float* from) {
  return {hn::LoadU(kPart, from), hn::LoadU(kPart, from + lanes() - part_lanes())};
}
HWY_INLINE void store(Floats values, float* to) {
  hn::StoreU(values.low, kPart, to);
  if (kPaired) hn::StoreU(values.high, kPart, to + part_lanes());
}
HWY_INLINE float sum_of(Floats values) {
  return hn::GetLane(
      hn::SumOfLanes(kPart, kPaired ? hn::Add(values.low, values.high) : values.low));
}

HWY_INLINE Floats add(Floats a, Floats b) {
  return {hn::Add(a.low, b.low), hn::Add(a.high, b.high)};
}
HWY_INLINE Floats mul(Floats a, Floats b) {
  return {hn::Mul(a.low, b.low), hn::Mul(a.high, b.high)};
}
HWY_INLINE Floats mul_add(Floats a, Floats b, Floats c) {
  return {hn::MulAdd(a.low, b.low, c.low), hn::MulAdd(a.high, b.high, c.high)};
}

// From 0 to `highest`.
HWY_INLINE Floats clamped(Floats values, float highest) {
  const Part top = hn::Set(kPart, highest);
  return {hn::Clamp(values.low, hn::Zero(kPart), top),
          hn::Clamp(values.high, hn::Zero(kPart), top)};
}

// A clamped output passes its gradient on only from between its bounds.
HWY_INLINE Part gated(Part gradient, Part output, float highest) {
  return hn::IfThenElseZero(
      hn::And(hn::Gt(output, hn::Zero(kPart)), hn::Lt(output, hn::Set(kPart, highest))), gradient);
}
HWY_INLINE Floats gated(Floats gradient, Floats output, float highest) {
  return {gated(gradient.low, output.low, highest), gated(gradient.high, output.high, highest)};
}

}  // namespace fivefold::lab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
