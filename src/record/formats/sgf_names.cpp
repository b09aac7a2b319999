#include "record/formats/sgf_names.h"

#include <nlohmann/json.hpp>
#include "base/json.h"
#include "game/notation.h"

namespace fivefold::record {

std::string sgf_actions(const GameRecord& game) {
  return json_text(
      {{"version", 1}, {"opening", to_string(game.opening)}, {"actions", to_string(game.actions)}});
}

bool parse_sgf_actions(std::string_view value, GameRecord& game) {
  constexpr std::size_t kLongest = 4096;
  try {
    const Json json = Json::parse(value.substr(0, kLongest));
    if (json.at("version") != 1) return false;
    const OpeningRule opening = parse_opening_rule(json.at("opening").get<std::string>());
    game.actions = parse_actions(json.at("actions").get<std::string>());
    game.opening = opening;
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

std::optional<Result> parse_sgf_result(std::string_view value) {
  std::string text = lower_case(value);
  std::erase(text, ' ');
  if (text == "0" || text == "draw" || text.ends_with("+draw")) return Result::kDraw;
  if (text.starts_with("b+")) return Result::kBlackWins;
  if (text.starts_with("w+")) return Result::kWhiteWins;
  const auto says = [&](std::string_view side) {
    const bool has_win =
        text.find("胜") != std::string::npos || text.find("勝") != std::string::npos;
    return has_win && text.starts_with(side);
  };
  if (says("黑") || says("黒") || says("先手")) return Result::kBlackWins;
  if (says("白") || says("后手") || says("後手")) return Result::kWhiteWins;
  if (text == "和棋" || text == "和" || text == "和局" || text == "平局") return Result::kDraw;
  return std::nullopt;
}

}  // namespace fivefold::record
