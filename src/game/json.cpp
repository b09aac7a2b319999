#include "game/json.h"

#include <nlohmann/json.hpp>

#include "game/notation.h"

namespace fivefold {

Json to_json(std::span<const Point> points) {
  Json names = Json::array();
  for (const Point point : points) names.push_back(to_string(point));
  return names;
}

Json turn_json(const Game& game) {
  Json json{{"black_player", number_of(game.holder_of(Color::kBlack))}, {"next", nullptr}};
  if (game.result()) return json;
  Json actions = Json::array();
  for (const Action::Kind kind : game.options()) actions.push_back(to_string(kind));
  const Square square = game.is_in_opening() ? game.step()->square : Square();
  const int count = game.may(Action::Kind::kDeclare) ? game.most_declared() : game.offer_count();
  json["next"] = {
      {"player", number_of(game.actor())},
      {"actions", actions},
      {"in_opening", game.is_in_opening()},
      {"square",
       square.side == 0 ? Json() : Json{{"side", square.side}, {"outside", square.is_outside}}},
      {"count", game.is_in_opening() && count > 0 ? Json(count) : Json()},
      {"offers", to_json(game.may(Action::Kind::kPick) ? game.offers() : std::vector<Point>())}};
  return json;
}

Json to_json(const Position& position) {
  return {{"rule", to_string(position.rule())},
          {"size", to_string(position.size())},
          {"black", to_json(position.points_with(Stone::kBlack))},
          {"white", to_json(position.points_with(Stone::kWhite))},
          {"turn", to_string(position.turn())}};
}

Json to_json(const Verdict& verdict, std::span<const ForbiddenPoint> forbidden) {
  Json json = {{"result", nullptr},
               {"line", to_json(verdict.line)},
               {"foul", nullptr},
               {"forbidden", Json::object()}};
  if (verdict.result) json["result"] = to_string(*verdict.result);
  if (verdict.foul) {
    json["foul"] = {{"point", to_string(verdict.foul->point)},
                    {"reason", to_string(verdict.foul->foul)}};
  }
  for (const ForbiddenPoint& point : forbidden) {
    json["forbidden"][to_string(point.point)] = to_string(point.foul);
  }
  return json;
}

}  // namespace fivefold
