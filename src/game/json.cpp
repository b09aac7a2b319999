#include "game/json.h"

#include <nlohmann/json.hpp>

#include "game/notation.h"

namespace fivefold {

Json to_json(std::span<const Point> points) {
  Json names = Json::array();
  for (const Point point : points) names.push_back(to_string(point));
  return names;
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
