#include "engine/json.h"

#include <nlohmann/json.hpp>

#include "game/notation.h"

namespace fivefold {
namespace {

Json line_json(const Variation& line, bool is_proved) {
  const std::optional<int> plies = plies_to_win(line.score);
  return {{"move", to_string(line.moves.front())},
          {"win_rate", win_rate(line.score)},
          {"win_in", plies ? Json(*plies) : Json()},
          {"score", line.score},
          {"pv", to_json(line.moves)},
          {"proved", is_proved},
          {"same", to_json(line.same)}};
}

}  // namespace

Json to_json(const Analysis& analysis, const std::vector<bool>& proved) {
  Json lines = Json::array();
  for (const Variation& line : analysis.lines) {
    lines.push_back(line_json(line, lines.size() < proved.size() && proved[lines.size()]));
  }
  return {{"best", analysis.lines.empty() ? Json() : Json(to_string(analysis.best_move()))},
          {"lines", lines},
          {"depth", analysis.depth},
          {"nodes", analysis.nodes},
          {"seconds", analysis.seconds}};
}

Json to_json(const Advice& advice) {
  constexpr std::size_t kMostChoices = 12;
  Json choices = Json::array();
  for (const RatedTurn& turn :
       std::span(advice.turns).first(std::min(advice.turns.size(), kMostChoices))) {
    Json by_offers = Json::array();
    for (const Score score : turn.by_offers) by_offers.push_back(win_rate(score));
    choices.push_back({{"actions", to_string(turn.actions)},
                       {"win_rate", win_rate(turn.score)},
                       {"by_offers", by_offers}});
  }
  Json fifth_moves = Json::array();
  for (const Variation& line : advice.fifth_moves) fifth_moves.push_back(line_json(line, false));
  return {{"action", to_string(advice.best().front())},
          {"choices", choices},
          {"fifth_moves", fifth_moves}};
}

Json to_json(const BenchmarkResult& result) {
  return {{"nodes", result.nodes},
          {"seconds", result.seconds},
          {"nodes_per_second", result.nodes_per_second()},
          {"simd", result.simd},
          {"threads", result.threads},
          {"model", result.model}};
}

}  // namespace fivefold
