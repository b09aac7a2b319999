#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "classic/json.h"
#include "eval/evaluator.h"
#include "game/notation.h"
#include "server/fields.h"
#include "server/proof_answer.h"
#include "server/renju_opening.h"
#include "server/routes.h"

namespace fivefold::server {
namespace {

// The model's probability for each legal move.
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

}  // namespace

Response post_judge(Api&, const Request& request) {
  const Position position = position_in(Fields::parse(request.body));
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
  return json_response(json);
}

Response post_threats(Api&, const Request& request) {
  const Fields fields = Fields::parse(request.body);
  classic::ThreatsQuery query;
  if (const auto point = fields.text("explain")) query.explained = parse_point(*point);
  return json_response(classic::threats_json(position_in(fields), query));
}

Response post_policy(Api& api, const Request& request) {
  const Position position = position_in(Fields::parse(request.body));
  Json policy = Json::object();
  for (const auto& [point, share] : policy_of(*api.settings.model, position)) {
    policy[to_string(point)] = share;
  }
  return json_response({{"policy", policy}});
}

Response post_proof_answer(Api& api, const Request& request) {
  const auto lock = api.lock_records();
  const Fields fields = Fields::parse(request.body);
  const std::optional<Point> move =
      proof_answer(read_proof(fields.required_text("proof")), fields.points("moves"));
  return json_response({{"move", move ? Json(to_string(*move)) : Json()}});
}

}  // namespace fivefold::server
