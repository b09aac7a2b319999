#include "record/formats/rule_names.h"

#include "game/notation.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

std::optional<Rule> rule_named(std::string_view name) {
  for (const Rule rule : kRules) {
    if (name == to_string(rule)) return rule;
  }
  return std::nullopt;
}

}  // namespace

std::optional<NamedRules> parse_rule_names(std::string_view text) {
  const std::string lower = lower_case(trimmed(text));
  for (const Rule rule : kRules) {
    if (lower == to_string(rule) || parse_int(lower) == static_cast<int>(rule))
      return NamedRules{rule};
  }
  std::optional<Rule> rule;
  bool is_gomoku = false;
  std::string opening_name;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view word = take_word(rest, " \t-_:;,/()+");
    if (rule_named(word)) {
      rule = rule_named(word);
    } else if (word == "gomoku") {
      is_gomoku = true;
    } else if (word != "rule" && word != "rules" && word != "opening") {
      opening_name += word;
    }
  }
  // "Gomoku" alone does not say whether six in a row wins.
  if (opening_name.empty()) return rule ? std::optional(NamedRules{*rule}) : std::nullopt;
  const std::optional<OpeningRule> opening = find_opening_rule(opening_name);
  if (!opening) return std::nullopt;
  const bool is_exact = is_gomoku && usual_rule(*opening) == Rule::kRenju;
  return NamedRules{rule.value_or(is_exact ? Rule::kStandard : usual_rule(*opening)), *opening};
}

}  // namespace fivefold::record
