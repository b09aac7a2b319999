#include "eval/simd.h"

#include <fmt/core.h>
#include <hwy/targets.h>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

std::string name_of(std::int64_t target) {
  if (target == HWY_SCALAR || target == HWY_EMU128) return "scalar";
  return target == HWY_AVX3 ? "avx512" : lower_case(hwy::TargetName(target));
}

// Taken before any choice narrows what Highway reports.
const std::vector<std::int64_t>& available_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

std::vector<std::string> simd_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : available_targets()) names.push_back(name_of(target));
  return names;
}

std::string simd_target() { return name_of(hwy::SupportedAndGeneratedTargets().front()); }

void use_simd_target(std::string_view name) {
  std::string known;
  for (const std::int64_t target : available_targets()) {
    if (name_of(target) == lower_case(name)) return hwy::SetSupportedTargetsForTest(target);
    known += (known.empty() ? "" : ", ") + name_of(target);
  }
  throw InputError(fmt::format("'{}' is not a SIMD target of this machine: use {}", name, known));
}

}  // namespace fivefold
