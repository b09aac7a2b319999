#include "record/json.h"

#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "game/renju_opening.h"

namespace fivefold {

Json to_json(const GameRecord& game) {
  std::vector<Point> moves;
  for (const RecordedMove& move : main_moves(game)) moves.push_back(move.point);
  const auto text = [](const std::string& value) { return value.empty() ? Json() : Json(value); };

  Json json;
  json["width"] = game.size.width;
  json["height"] = game.size.height;
  json["rule"] = to_string(game.rule);
  json["moves"] = to_json(moves);
  json["result"] = text(game.result ? to_string(*game.result) : "");
  json["tree_moves"] = game.tree.move_count();
  json["opening_moves"] = game.opening_moves;
  json["opening_rule"] = to_string(game.opening);
  json["actions"] = text(to_string(game.actions));
  const auto named = renju_opening(position_after(game, std::min<std::size_t>(moves.size(), 3)));
  json["opening"] = named ? Json{{"code", named->code}, {"name", named->name}} : Json();
  json["black"] = text(game.black);
  json["white"] = text(game.white);
  json["title"] = text(game.title);
  json["event"] = text(game.event);
  json["date"] = text(game.date);
  return json;
}

Json to_json(const RecordFile& file) {
  Json json;
  json["format"] = to_string(file.format);
  json["games"] = Json::array();
  for (const GameRecord& game : file.games) json["games"].push_back(to_json(game));
  json["warnings"] = file.warnings;
  json["guessed_encoding"] = file.guessed_encoding ? Json(*file.guessed_encoding) : Json();
  return json;
}

}  // namespace fivefold
