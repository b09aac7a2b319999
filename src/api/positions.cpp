#include "api/positions.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "eval/evaluator.h"
#include "game/json.h"
#include "game/notation.h"
#include "game/renju_opening.h"

namespace fivefold::api {

Json ruling_json(const Position& position) {
  const std::vector<ForbiddenPoint> forbidden = forbidden_points(position);
  Json json = to_json(judge(position), forbidden);
  json["shapes"] = Json::object();
  for (const ForbiddenPoint& foul : forbidden) {
    for (const std::vector<Point>& shape : foul.shapes) {
      json["shapes"][to_string(foul.point)].push_back(to_json(shape));
    }
  }
  const std::optional<RenjuOpening> opening = renju_opening(position);
  json["opening"] = opening ? Json{{"code", opening->code}, {"name", opening->name}} : Json();
  return json;
}

Json ruling_json(const Game& game) {
  Json json = ruling_json(game.position());
  json.update(turn_json(game));
  return json;
}

std::map<Point, double> policy_of(const Model& model, const Position& position) {
  const Board board(position);
  std::vector<Cell> cells;
  for (const Cell cell : board.empty_cells()) {
    if (board.is_legal(cell)) cells.push_back(cell);
  }
  if (cells.empty()) return {};
  std::vector<int> logits(cells.size());
  model.make_evaluator()->policy(board, cells, logits);

  const int highest = *std::max_element(logits.begin(), logits.end());
  std::map<Point, double> policy;
  double total = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    total += policy[cells[i].point()] = std::exp((logits[i] - highest) / double{kLogitsPerNat});
  }
  for (auto& [point, share] : policy) share /= total;
  return policy;
}

}  // namespace fivefold::api
