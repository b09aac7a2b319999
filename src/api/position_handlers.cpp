#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/handlers.h"
#include "api/positions.h"
#include "api/proof_answer.h"
#include "base/error.h"
#include "base/version.h"
#include "classic/json.h"
#include "game/notation.h"

namespace fivefold::api {
namespace {

constexpr int kApiVersion = 1;

Json steps_json(OpeningRule rule) {
  Json steps = Json::array();
  for (const auto& [name, actor, stones, next] : steps_of(rule)) {
    steps.push_back({{"name", name},
                     {"actor", actor == Seat::kFirst ? "first" : "second"},
                     {"stones", stones > 0 ? Json(stones) : Json()},
                     {"next", next.empty() ? Json() : Json(next)}});
  }
  return steps;
}

// The value of an enumeration that ends in `last`, by the name that to_string gives it.
template <typename Enum>
std::optional<Enum> named(const Fields& fields, const std::string& key, Enum last) {
  const std::optional<std::string> name = fields.text(key);
  if (!name) return std::nullopt;
  for (int number = 0; number <= static_cast<int>(last); ++number) {
    if (to_string(static_cast<Enum>(number)) == *name) return static_cast<Enum>(number);
  }
  throw InputError(fmt::format("'{}' is not a known {}", *name, key));
}

Reason reason_in(const Fields& fields) {
  Reason reason{
      named(fields, "kind", Reason::Kind::kAllowsWinningAttack).value_or(Reason::Kind::kQuiet),
      {},
      fields.points("points"),
      named(fields, "method", WinMethod::kSearch).value_or(WinMethod::kSearch),
      named(fields, "foul", Foul::kDoubleThree).value_or(Foul::kDoubleThree)};
  for (const Fields& formation : fields.objects("formations")) {
    const auto kind = named(formation, "kind", Formation::Kind::kFive);
    const std::vector<Point> stones = formation.points("stones");
    if (!kind || stones.empty()) throw InputError("a formation must have a 'kind' and 'stones'");
    reason.formations.push_back({*kind, stones});
  }
  return reason;
}

}  // namespace

Json answer_info(Service& service, const Fields& /*request*/) {
  const Settings& settings = service.settings;
  return {{"api", kApiVersion},
          {"version", version()},
          {"max_side", Engine::kMaxSide},
          {"threads", settings.threads},
          {"searches", settings.searches},
          {"max_time", settings.longest_seconds ? Json(*settings.longest_seconds) : Json()},
          {"openings", {{"swap2", steps_json(OpeningRule::kSwap2)}}}};
}

Json answer_judge(Service& /*service*/, const Fields& request) {
  return ruling_json(position_in(request));
}

Json answer_threats(Service& /*service*/, const Fields& request) {
  classic::ThreatsQuery query;
  if (const auto point = request.text("explain")) query.explained = parse_point(*point);
  return classic::threats_json(position_in(request), query);
}

Json answer_policy(Service& service, const Fields& request) {
  Json policy = Json::object();
  for (const auto& [point, share] : policy_of(*service.settings.model, position_in(request))) {
    policy[to_string(point)] = share;
  }
  return {{"policy", policy}};
}

Json answer_proof(Service& /*service*/, const Fields& request) {
  const std::optional<Point> move =
      proof_answer(read_proof(request.required_text("proof")), request.points("moves"));
  return {{"move", move ? Json(to_string(*move)) : Json()}};
}

Json answer_reasons(Service& /*service*/, const Fields& request) {
  Reasons reasons;
  for (const Fields& reason : request.objects("reasons")) reasons.push_back(reason_in(reason));
  const Color side = parse_color(request.required_text("side"));
  const std::string language = request.text("language").value_or("en");
  if (language == "en") return {{"text", reason_text(reasons, side)}};
  if (language == "zh") return {{"text", reason_text_in_chinese(reasons, side)}};
  throw InputError(fmt::format("'{}' is not a language of fivefold: use en or zh", language));
}

}  // namespace fivefold::api
