#include "record/formats/sgf_game.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/notation.h"
#include "record/formats/rule_names.h"
#include "record/formats/sgf_names.h"
#include "record/formats/sgf_scanner.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

using Kind = Annotation::Kind;

}  // namespace

void SgfGame::open_variation() {
  reading_.require_room(bookmarks_.size());
  bookmarks_.push_back(builder_.bookmark());
}

void SgfGame::close_variation() {
  if (builder_.bookmark().node != bookmarks_.back().node) on_main_line_ = false;
  builder_.go_back(bookmarks_.back());
  bookmarks_.pop_back();
}

// Set-up and each move get a node of their own, and the rest goes to the last of those.
void SgfGame::add_node(const std::vector<SgfEntry>& entries) {
  const auto has = [&](bool (SgfEntry::*is)() const) {
    return std::any_of(entries.begin(), entries.end(), std::mem_fn(is));
  };
  if (!at_root_ && (has(&SgfEntry::is_setup) || !has(&SgfEntry::is_move)))
    builder_.add_empty_node();
  for (const SgfEntry& entry : entries) {
    if (entry.is_setup() || (at_root_ && !entry.is_move())) add_entry(entry);
  }
  for (const SgfEntry& entry : entries) {
    if (entry.is_move()) play(entry);
  }
  for (const SgfEntry& entry : entries) {
    if (!at_root_ && !entry.is_setup() && !entry.is_move()) add_entry(entry);
  }
  at_root_ = false;
}

std::optional<Point> SgfGame::point_of(std::string_view value) const {
  constexpr int kSmallLetters = 26;
  value = trimmed(value);
  if (value.size() != 2 || !is_letter(value[0]) || !is_letter(value[1])) return std::nullopt;
  // On a board that needs no capitals, they can only stand for the small letters.
  const auto number = [](char letter, int side) {
    const auto index = static_cast<int>(kSgfLetters.find(letter));
    return side <= kSmallLetters ? index % kSmallLetters : index;
  };
  return builder_.from_top(number(value[0], size_.width), number(value[1], size_.height));
}

void SgfGame::play(const SgfEntry& entry) {
  constexpr int kLargestWithOldPass = 19;
  ++moves_read_;
  builder_.set_turn(entry.name == "B" ? Color::kBlack : Color::kWhite);
  const std::string value = lower_case(trimmed(entry.value));
  const bool is_small = std::max(size_.width, size_.height) <= kLargestWithOldPass;
  if (value.empty() || value == "pass" || (value == "tt" && is_small)) {
    builder_.pass();
  } else if (const std::optional<Point> point = point_of(entry.value)) {
    builder_.place(entry.value.data(), *point);
  } else {
    warn_of_point(entry, "its line of play ends there");
    builder_.end_branch();
  }
}

void SgfGame::warn_of_point(const SgfEntry& entry, std::string_view consequence) {
  reading_.warn(entry.value.data(), fmt::format("{} in {}[] is not a point of two letters; {}",
                                                excerpt(entry.value), entry.name, consequence));
}

void SgfGame::add_points(const SgfEntry& entry, Kind kind) {
  if (trimmed(entry.value).empty()) return;
  const std::size_t colon = entry.value.find(':');
  const std::optional<Point> from = point_of(entry.value.substr(0, colon));
  const std::optional<Point> to =
      colon == std::string_view::npos ? from : point_of(entry.value.substr(colon + 1));
  if (!from || !to) return warn_of_point(entry, "it is left out");
  for (int y = std::max(from->y, to->y); y >= std::min(from->y, to->y); --y) {
    for (int x = std::min(from->x, to->x); x <= std::max(from->x, to->x); ++x) {
      builder_.annotate(entry.value.data(), {kind, {x, y}});
    }
  }
}

void SgfGame::add_label(const SgfEntry& entry, std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::optional<Point> point = point_of(text.substr(0, colon));
  if (!point || colon == std::string_view::npos) {
    if (!text.empty()) warn_of_point(entry, "the label is left out");
    return;
  }
  builder_.annotate(entry.value.data(), {Kind::kLabel, *point, text.substr(colon + 1)});
}

void SgfGame::add_comment(std::string_view text) {
  builder_.add_comment(plain_comment(text));
  // c-gomoku-cli says so of each stone that it lays for the engines.
  std::size_t& opening_moves = builder_.game().opening_moves;
  if (on_main_line_ && moves_read_ == opening_moves + 1 && text == "opening move") ++opening_moves;
}

void SgfGame::add_rules(const SgfEntry& entry, std::string_view text) {
  GameRecord& game = builder_.game();
  if (const std::optional<NamedRules> named = parse_rule_names(text)) {
    game.rule = named->rule;
    if (!named->opening.is_free()) game.opening = named->opening;
  } else if (!text.empty() && at_root_ && !reading_.options().rule) {
    reading_.remark(
        entry.value.data(),
        fmt::format("the rule {} is unknown; the game is judged as freestyle", excerpt(text)));
    builder_.add_property(entry.name, text);
  }
}

// False if it is not about the game as a whole, or that is known already.
bool SgfGame::add_game_info(const SgfEntry& entry, std::string_view text) {
  GameRecord& game = builder_.game();
  for (const auto& [name, field] : kSgfTextFields) {
    if (name != entry.name || !(game.*field).empty()) continue;
    game.*field = trimmed(text);
    return true;
  }
  if (entry.name == kSgfOpening && parse_int(text) > 0) {
    game.opening_moves = static_cast<std::size_t>(*parse_int(text));
    return true;
  }
  if (entry.name == "RU") add_rules(entry, trimmed(text));
  if (entry.name == kSgfActions) return parse_sgf_actions(text, game);
  if (entry.name != "RE") return entry.is_header();
  if (!game.result) game.result = parse_sgf_result(text);
  // "B+" says no more than the result does, while "B+Resign" is worth keeping.
  return text.size() <= 2 || !at_root_;
}

void SgfGame::add_entry(const SgfEntry& entry) {
  for (const auto& [name, kind] : kSgfPointLists) {
    if (name == entry.name) return add_points(entry, kind);
  }
  const std::string text = sgf_unescaped(entry.value);
  if (entry.name == "C") {
    add_comment(text);
  } else if (entry.name == "LB") {
    add_label(entry, text);
  } else if (entry.name == "PL") {
    const bool is_white = starts_with_any_case(trimmed(text), "w") || text == "2";
    builder_.annotate(nullptr, {is_white ? Kind::kWhiteToMove : Kind::kBlackToMove});
  } else if (!(on_main_line_ && add_game_info(entry, text)) && !entry.is_header()) {
    builder_.add_property(entry.name, text);
  }
}

}  // namespace fivefold::record
