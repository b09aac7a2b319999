#pragma once

#include <optional>
#include <string_view>

#include "game/opening_rules.h"

namespace fivefold::record {

struct NamedRules {
  Rule rule = Rule::kFreestyle;
  OpeningRule opening = {};
};

// A rule, an opening rule or both, as records write them: "4", "Taraguchi-10", "Gomoku (Swap2)".
[[nodiscard]] std::optional<NamedRules> parse_rule_names(std::string_view text);

}  // namespace fivefold::record
