#include "game/opening_rules.h"

#include <fmt/core.h>

#include <array>

#include "base/error.h"
#include "base/utf8.h"

namespace fivefold {

std::span<const OpeningStep> steps_of(OpeningRule rule) {
  static constexpr std::array kSwap2{OpeningStep{"three", Seat::kFirst, 3, "choice"},
                                     OpeningStep{"choice", Seat::kSecond, 0, "two"},
                                     OpeningStep{"two", Seat::kSecond, 5, "final"},
                                     OpeningStep{"final", Seat::kFirst, 0, ""}};
  if (rule == OpeningRule::kSwap2) return kSwap2;
  return {};
}

OpeningRule parse_opening_rule(std::string_view text) {
  if (lower_case(text) == "free") return OpeningRule::kFree;
  if (lower_case(text) == "swap2") return OpeningRule::kSwap2;
  throw InputError(fmt::format("'{}' is not an opening rule: use free or swap2", text));
}

}  // namespace fivefold
