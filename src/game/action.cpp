#include "game/action.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr std::array<std::string_view, 7> kActionNames{"place",   "swap",  "keep", "extend",
                                                       "declare", "offer", "pick"};
constexpr std::string_view kWordEnds = " \t\r\n,:";

// Removes the next word, with what stands before it.
std::string_view take_action_word(std::string_view& text, std::string_view before = " \t\r\n,") {
  text.remove_prefix(std::min(text.find_first_not_of(before), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kWordEnds, 1));
  text.remove_prefix(word.size());
  return word;
}

std::optional<Action::Kind> kind_named(std::string_view word) {
  const auto name = std::find(kActionNames.begin() + 1, kActionNames.end(), lower_case(word));
  if (name == kActionNames.end()) return std::nullopt;
  return static_cast<Action::Kind>(name - kActionNames.begin());
}

int take_count(std::string_view& text) {
  const std::string_view word = take_action_word(text, kWordEnds);
  int count = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
  if (error == std::errc() && end == word.data() + word.size()) return count;
  throw InputError(fmt::format("'{}' is not a number of fifth moves: write declare:3", word));
}

// They go on for as long as commas join them.
std::vector<Point> take_offers(std::string_view& text) {
  std::vector<Point> offers = parse_points(take_action_word(text, kWordEnds));
  while (text.starts_with(',')) {
    std::string_view rest = text;
    const std::string_view word = take_action_word(rest);
    if (kind_named(word)) break;
    for (const Point point : parse_points(word)) offers.push_back(point);
    text = rest;
  }
  return offers;
}

}  // namespace

std::string to_string(Action::Kind kind) {
  return std::string(kActionNames[static_cast<int>(kind)]);
}

std::string to_string(const Action& action) {
  using enum Action::Kind;
  if (action.kind == kPlace) return to_string(action.points);
  std::string detail =
      action.kind == kDeclare ? std::to_string(action.count) : to_string(action.points);
  std::replace(detail.begin(), detail.end(), ' ', ',');
  return to_string(action.kind) + (detail.empty() ? "" : ":") + detail;
}

std::string to_string(std::span<const Action> actions) {
  std::string text;
  for (const Action& action : actions) text += (text.empty() ? "" : " ") + to_string(action);
  return text;
}

Actions parse_actions(std::string_view text) {
  using enum Action::Kind;
  Actions actions;
  for (std::string_view word; !(word = take_action_word(text)).empty();) {
    const std::optional<Action::Kind> kind = kind_named(word);
    if (!kind) {
      for (const Point move : parse_points(word)) actions.push_back(Action::place(move));
      continue;
    }
    Action& action = actions.emplace_back(Action{*kind});
    if (kind == kDeclare) action.count = take_count(text);
    if (kind == kOffer) action.points = take_offers(text);
    if (kind == kPick) action.points = {parse_point(take_action_word(text, kWordEnds))};
  }
  return actions;
}

}  // namespace fivefold
