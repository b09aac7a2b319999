#include "game/opening_rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/error.h"
#include "base/utf8.h"

namespace fivefold {
namespace {

using Task = OpeningStep::Task;

constexpr Color kB = Color::kBlack;
constexpr Color kW = Color::kWhite;

constexpr OpeningStep lay(Color holder, int side = 0) { return {Task::kPlace, holder, {side}}; }
constexpr OpeningStep lay_outside(int side) { return {Task::kPlace, kB, {side, true}}; }
constexpr OpeningStep choose(Color holder, int alternative = 0) {
  return {Task::kChoose, holder, {}, alternative};
}
constexpr OpeningStep last(OpeningStep step) {
  step.is_last = true;
  return step;
}

constexpr OpeningStep kOffer{Task::kOffer, kB};
constexpr OpeningStep kPick = last({Task::kPick, kW});

// clang-format off
constexpr std::array kProSteps{lay(kB, 1), lay(kW), last(lay_outside(5))};
constexpr std::array kLongProSteps{lay(kB, 1), lay(kW), last(lay_outside(7))};
constexpr std::array kSwap1Steps{lay(kB), last(choose(kW))};
constexpr std::array kSwapSteps{lay(kB), lay(kB), lay(kB), last(choose(kW))};
constexpr std::array kSwap2Steps{
    lay(kB), lay(kB), lay(kB), last(choose(kW, 1)),
    OpeningStep{Task::kExtend, kW}, lay(kW), lay(kW), last(choose(kB))};
constexpr std::array kRifSteps{
    lay(kB, 1), lay(kB, 3), lay(kB, 5), choose(kW), lay(kW), kOffer, kPick};
constexpr std::array kYamaguchiSteps{
    lay(kB, 1), lay(kB, 3), lay(kB, 5), OpeningStep{Task::kDeclare, kB}, choose(kW),
    lay(kW), kOffer, kPick};
constexpr std::array kSoosyrvSteps{
    lay(kB, 1), lay(kB, 3), lay(kB, 5), choose(kW),
    lay(kW), OpeningStep{Task::kDeclare, kW}, choose(kB), kOffer, kPick};
constexpr std::array kTaraguchiSteps{
    lay(kB, 1), choose(kW), lay(kW, 3), choose(kB), lay(kB, 5), choose(kW), lay(kW, 7), choose(kB, 3),
    lay(kB, 9), last(choose(kW)),
    kOffer, kPick};
// clang-format on

struct RuleEntry {
  std::string_view name;
  Rule usual;
  std::span<const OpeningStep> steps;
  int offers = 0;
  bool takes_number = false;
};

// In the order of OpeningRule::Kind.
constexpr std::array kOpeningRules{
    RuleEntry{"Free", Rule::kFreestyle, {}},
    RuleEntry{"Pro", Rule::kStandard, kProSteps},
    RuleEntry{"Long-Pro", Rule::kStandard, kLongProSteps},
    RuleEntry{"Swap1", Rule::kFreestyle, kSwap1Steps},
    RuleEntry{"Swap", Rule::kStandard, kSwapSteps},
    RuleEntry{"Swap2", Rule::kStandard, kSwap2Steps},
    RuleEntry{"RIF", Rule::kRenju, kRifSteps, 2},
    RuleEntry{"Yamaguchi", Rule::kRenju, kYamaguchiSteps},
    RuleEntry{"Soosyrv", Rule::kRenju, kSoosyrvSteps, 8, true},
    RuleEntry{"Taraguchi", Rule::kRenju, kTaraguchiSteps, 10, true},
};

const RuleEntry& entry_of(OpeningRule rule) { return kOpeningRules[static_cast<int>(rule.kind)]; }

// Its letters and digits alone. Soosõrv is spelt in three ways.
std::string bare_name(std::string_view name) {
  std::string bare = lower_case(name);
  std::erase_if(bare, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  for (const std::string_view spelling : {"soosõrv", "soosorv"}) {
    if (bare.starts_with(spelling)) bare.replace(0, spelling.size(), "soosyrv");
  }
  return bare;
}

}  // namespace

bool Square::allows(Point point, Size size) const {
  const Point offset = point - size.centre();
  const bool is_inside = 2 * std::max(std::abs(offset.x), std::abs(offset.y)) < side;
  return side == 0 || is_inside != is_outside;
}

std::span<const OpeningStep> steps_of(OpeningRule rule) { return entry_of(rule).steps; }

OpeningRule usual_form(OpeningRule::Kind kind) { return {kind, entry_of({kind}).offers}; }

Rule usual_rule(OpeningRule rule) { return entry_of(rule).usual; }

std::string display_name(OpeningRule rule) {
  const RuleEntry& entry = entry_of(rule);
  return entry.takes_number ? fmt::format("{}-{}", entry.name, rule.offers)
                            : std::string(entry.name);
}

std::string to_string(OpeningRule rule) { return lower_case(display_name(rule)); }

std::optional<OpeningRule> find_opening_rule(std::string_view name) {
  constexpr int kMostOffers = 99;
  const std::string bare = bare_name(name);
  for (std::size_t index = 0; index < kOpeningRules.size(); ++index) {
    const RuleEntry& entry = kOpeningRules[index];
    const auto kind = static_cast<OpeningRule::Kind>(index);
    const std::string stem = bare_name(entry.name);
    if (bare == stem) return OpeningRule{kind, entry.offers};
    if (!entry.takes_number || !bare.starts_with(stem)) continue;
    for (int offers = 1; offers <= kMostOffers; ++offers) {
      if (bare.substr(stem.size()) == std::to_string(offers)) return OpeningRule{kind, offers};
    }
  }
  return std::nullopt;
}

OpeningRule parse_opening_rule(std::string_view name) {
  if (const std::optional<OpeningRule> rule = find_opening_rule(name)) return *rule;
  throw InputError(
      fmt::format("'{}' is not an opening rule: use free, pro, long-pro, swap1, swap, swap2, rif, "
                  "yamaguchi, soosyrv-N or taraguchi-N",
                  name));
}

}  // namespace fivefold
