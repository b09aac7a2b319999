#include "classic/json.h"

#include <nlohmann/json.hpp>

#include "classic/explanation.h"
#include "classic/player.h"
#include "game/notation.h"

namespace fivefold::classic {
namespace {

Json point_json(const PointThreats& threats) {
  return {{"predict_low", threats.grade},    {"threat", to_string(threats.threat())},
          {"attacks", threats.attacks},      {"flag", threats.flag},
          {"delayed", threats.is_delayed()}, {"forbidden", threats.forbidden},
          {"weights", threats.weights},      {"sum", threats.sum},
          {"candidate", threats.candidate}};
}

Json points_json(const Position& position, const ThreatMap& map) {
  Json points = Json::object();
  for (const Point point : position.size().points()) {
    if (map.points[point] != PointThreats{})
      points[to_string(point)] = point_json(map.points[point]);
  }
  return points;
}

Json windows_json(const std::vector<LoadedWindow>& windows) {
  Json list = Json::array();
  for (const auto& [window, stones, cross_points] : windows) {
    list.push_back({{"from", to_string(window.first)},
                    {"to", to_string(window.last())},
                    {"direction", direction_name(window.direction)},
                    {"length", window.length},
                    {"stones", to_json(stones)},
                    {"cross_points", to_json(cross_points)},
                    {"overfull", window.is_overfull()},
                    {"worth", window.worth()}});
  }
  return list;
}

std::vector<LoadedWindow> listed_windows(const Position& position, const ThreatMap& map, bool all) {
  std::vector<LoadedWindow> windows;
  for (const Window& window : map.windows) {
    if (all || attack_value(window) != 0 || window.is_full() || window.is_overfull()) {
      windows.push_back(with_load(position, map, window));
    }
  }
  return windows;
}

Json best_sums_json(const ThreatMap& map) {
  Json sums = Json::object();
  for (const auto& [grade, sum] : map.best_sums) sums[std::to_string(grade)] = sum;
  return sums;
}

Json explanation_json(const Explanation& explanation) {
  Json json = point_json(explanation.threats);
  json["earning"] = windows_json(explanation.earning);
  json["delaying"] = windows_json(explanation.delaying);
  json["beaten_by"] = to_json(explanation.beaten_by);
  json["text"] = in_words(explanation);
  return json;
}

Json move_json(const Position& position) {
  if (judge(position).result) return nullptr;
  const Choice choice = choose_move(position);
  return {{"move", to_string(choice.move)}, {"reason", choice.reason}};
}

}  // namespace

Json threats_json(const Position& position, const ThreatsQuery& query) {
  const std::optional<Point>& explained = query.explained;
  Json json = {{"black", {}}, {"white", {}}, {"windows", {}}, {"best_sums", {}}};
  json["classic_move"] = move_json(position);
  if (explained) json["explain"]["point"] = to_string(*explained);
  for (const Color color : kColors) {
    const ThreatMap map = map_threats(position, color);
    const std::string side = to_string(color);
    json[side] = points_json(position, map);
    json["windows"][side] = windows_json(listed_windows(position, map, query.all_windows));
    json["best_sums"][side] = best_sums_json(map);
    if (explained) json["explain"][side] = explanation_json(explain(position, map, *explained));
  }
  return json;
}

}  // namespace fivefold::classic
