#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "base/error.h"
#include "base/utf8.h"
#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/formats/move_line.h"
#include "record/formats/rule_names.h"
#include "record/text.h"

// RenjuNet's database: XML with tables of players, tournaments and rules, and then the games.
// RenjuOffline's has the games alone.
namespace fivefold::record {
namespace {

// A character reference can name what is no character, so the values are checked again.
std::string text_of(std::string_view value) {
  return is_utf8(value) ? std::string(trimmed(value)) : std::string(kReplacementLetter);
}

bool is_named(std::string_view name, std::string_view wanted) { return lower_case(name) == wanted; }

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return is_named(node.name(), name); });
}

std::string attribute(pugi::xml_node node, std::string_view name) {
  const auto matches = [&](pugi::xml_attribute found) { return is_named(found.name(), name); };
  return text_of(node.find_attribute(matches).value());
}

// Comments and CDATA sections cut an element's text into pieces.
std::string content(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node piece : element.children()) text += piece.value();
  return text_of(text);
}

// The elements of one table, by id.
class Table {
 public:
  Table(pugi::xml_node root, std::string_view name) {
    for (const pugi::xml_node row : child(root, name).children()) {
      const std::string full_name = attribute(row, "name") + ' ' + attribute(row, "surname");
      rows_[attribute(row, "id")] = {std::string(trimmed(full_name)), attribute(row, "start")};
    }
  }

  struct Row {
    std::string name;
    std::string start;
  };
  [[nodiscard]] Row operator[](const std::string& id) const {
    constexpr std::size_t kLongest = 1024;  // Every game gets its own copy.
    const auto found = rows_.find(id);
    if (found == rows_.end()) return {};
    const Row& row = found->second;
    if (row.name.size() + row.start.size() > kLongest) return {excerpt(row.name), ""};
    return row;
  }

 private:
  std::map<std::string, Row> rows_;
};

// A sign for each choice, in order: "-" keeps, and "R" or "+" swaps. Only what fits the rule is
// returned, and only if it says more than the moves do.
Actions actions_from(OpeningRule rule, std::span<const Point> moves, std::vector<Point> offers,
                     std::string_view swaps) {
  using enum Action::Kind;
  constexpr std::size_t kFifth = 4;
  if (rule.is_free() || (offers.empty() && swaps.empty())) return {};
  const bool has_offers = !offers.empty();
  if (moves.size() > kFifth && std::ranges::count(offers, moves[kFifth]) == 0) {
    offers.insert(offers.begin(), moves[kFifth]);
  }
  Actions actions;
  try {
    for (Game game{Position(), rule}; game.is_in_opening();) {
      const std::size_t played = game.position().moves().size();
      Action action{kKeep};
      bool is_known = true;
      if (game.may(kOffer) && (has_offers || !game.may(kKeep))) {
        action = {kOffer, offers};
      } else if (game.may(kKeep)) {
        is_known = !swaps.empty() &&
                   std::string_view("-Rr+").find(swaps.front()) != std::string_view::npos;
        if (is_known && swaps.front() != '-') action.kind = kSwap;
        swaps.remove_prefix(is_known ? 1 : swaps.size());
      } else if (game.may(kDeclare) && has_offers) {
        action = {kDeclare, {}, static_cast<int>(offers.size())};
      } else if (played < moves.size()) {
        action = {game.may(kPick) ? kPick : kPlace, {moves[played]}};
      } else {
        break;
      }
      if (!game.may(action.kind)) break;
      game.act(action);
      if (is_known) actions.push_back(action);
    }
  } catch (const InputError&) {
    // The rest is still in the comments.
  }
  return actions;
}

class RifReader {
 public:
  RifReader(pugi::xml_node root, Reading& reading)
      : reading_(reading),
        players_(root, "players"),
        tournaments_(root, "tournaments"),
        rules_(root, "rules"),
        openings_(root, "openings") {}

  void read_game(pugi::xml_node element, Where where) {
    const std::string protocol = rules_[attribute(element, "rule")].name;
    const bool is_gomoku = lower_case(protocol).find("gomoku") != std::string::npos;
    GameBuilder builder(reading_, Size{}, is_gomoku ? Rule::kStandard : Rule::kRenju);
    GameRecord& game = builder.game();
    describe(element, game);
    for (const auto& [name, value] : {std::pair{"RO", attribute(element, "round")},
                                      {"ON", openings_[attribute(element, "opening")].name}}) {
      if (!value.empty()) builder.add_property(name, value);
    }
    const std::string alternatives = attribute(element, "alt");
    const std::string swaps = attribute(element, "swap");
    builder.add_comment(content(child(element, "info")));
    for (const auto& [name, value] : {std::pair{"Opening rule", protocol},
                                      {"Other fifth moves", alternatives},
                                      {"Swaps", swaps}}) {
      if (!value.empty()) builder.add_comment(fmt::format("{}: {}", name, value));
    }

    const pugi::xml_node moves =
        child(element, "move") ? child(element, "move") : child(element, "board");
    MoveLine line = parse_move_line(content(moves));
    if (line.strange_words > 0) {
      reading_.warn(where,
                    excerpt(line.first_strange_word) + " is not a move; the game ends there");
      line.moves.resize(line.moves_before_strange);
    }
    for (const Point move : line.moves) builder.play(where, move);
    game.opening = parse_rule_names(protocol).value_or(NamedRules()).opening;
    game.actions =
        actions_from(game.opening, line.moves, parse_move_line(alternatives).moves, swaps);
    // Even an unknown opening rule has one player lay three stones, and the other choose a colour.
    constexpr std::size_t kOpeningStones = 3;
    if (game.opening.is_free() && !swaps.empty()) game.opening_moves = kOpeningStones;
    // A game of some other XML would be empty.
    if (moves || !attribute(element, "bresult").empty()) {
      builder.finish();
    } else {
      reading_.warn(where, "this game has no <move> or <board>; the game is left out");
    }
  }

 private:
  void describe(pugi::xml_node element, GameRecord& game) const {
    game.black = players_[attribute(element, "black")].name;
    game.white = players_[attribute(element, "white")].name;
    const Table::Row tournament = tournaments_[attribute(element, "tournament")];
    game.event = tournament.name;
    game.date = tournament.start;
    // RenjuOffline has elements in place of the tables.
    if (game.black.empty()) game.black = content(child(element, "black"));
    if (game.white.empty()) game.white = content(child(element, "white"));
    for (const Result result : {Result::kBlackWins, Result::kWhiteWins, Result::kDraw}) {
      if (is_named(content(child(element, "winner")), to_string(result))) game.result = result;
    }
    const std::string score = attribute(element, "bresult");
    if (score == "1" || score == "1.0") game.result = Result::kBlackWins;
    if (score == "0" || score == "0.0") game.result = Result::kWhiteWins;
    if (score == "0.5" || score == "0,5" || score == ".5") game.result = Result::kDraw;
  }

  Reading& reading_;
  Table players_;
  Table tournaments_;
  Table rules_;
  Table openings_;
};

pugi::xml_parse_result parse(pugi::xml_document& document, std::string_view xml) {
  return document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
}

Where place_of(std::string_view xml, std::ptrdiff_t offset) {
  return xml.data() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(xml));
}

// From the next <game> tag on, or nothing.
std::string_view from_next_game(std::string_view xml) {
  constexpr std::string_view kTag = "<game";
  for (std::size_t at = 0; (at = xml.find(kTag, at)) != std::string_view::npos;) {
    at += kTag.size();
    if (at < xml.size() && (is_space(xml[at]) || xml[at] == '>'))
      return xml.substr(at - kTag.size());
  }
  return {};
}

// Broken XML ends a parse, so each game of such a file is parsed by itself.
void salvage_games(std::string_view xml, RifReader& reader, Reading& reading) {
  for (std::string_view rest = from_next_game(xml); !rest.empty();) {
    const std::string_view next = from_next_game(rest.substr(1));
    std::string_view piece = rest.substr(0, rest.size() - next.size());
    piece = piece.substr(0, piece.find("</games"));
    pugi::xml_document document;
    if (parse(document, piece)) {
      reader.read_game(document.document_element(), piece.data());
    } else {
      reading.warn(piece.data(), "this game's XML is broken; the game is left out");
    }
    rest = next;
  }
}

std::string_view from_first_tag(std::string_view text) {
  while (!text.empty() && !starts_rif(text = trimmed(text))) take_line(text);
  return text;
}

}  // namespace

bool starts_rif(std::string_view text) {
  if (!text.starts_with('<')) return false;
  // A title may stand in angle brackets too.
  for (const std::string_view start : {"<?xml", "<!", "<database", "<rif", "<games"}) {
    if (starts_with_any_case(text, start)) return true;
  }
  const std::size_t end = text.substr(0, 1024).find('>');
  return end != std::string_view::npos && trimmed(text.substr(end + 1, 64)).starts_with('<');
}

void read_rif(std::string_view text, Reading& reading) {
  const std::string_view xml = from_first_tag(text);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = parse(document, xml);
  if (!parsed) {
    RifReader reader(document.document_element(), reading);
    reading.warn(place_of(xml, parsed.offset),
                 fmt::format("the XML is broken: {}", lower_case(parsed.description())));
    return salvage_games(xml, reader, reading);
  }

  // Files that were joined have several roots.
  for (const pugi::xml_node root : document.children()) {
    const pugi::xml_node games = is_named(root.name(), "games") ? root : child(root, "games");
    if (!games) {
      reading.warn(nullptr, "is XML, but not a RenjuNet database: it has no <games>");
      continue;
    }
    RifReader reader(root, reading);
    for (const pugi::xml_node element : games.children()) {
      if (is_named(element.name(), "game")) {
        reader.read_game(element, place_of(xml, element.offset_debug()));
      }
    }
  }
}

}  // namespace fivefold::record
