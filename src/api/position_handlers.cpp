#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/handlers.h"
#include "api/positions.h"
#include "base/error.h"
#include "base/version.h"
#include "classic/json.h"
#include "game/json.h"
#include "game/notation.h"
#include "game/renju_opening.h"

namespace fivefold::api {
namespace {

constexpr int kApiVersion = 1;

// Swap2's turns, for clients that follow it by the number of stones.
Json swap2_json() {
  const auto turn = [](const char* name, const char* actor, const Json& stones, const Json& next) {
    return Json{{"name", name}, {"actor", actor}, {"stones", stones}, {"next", next}};
  };
  return {turn("three", "first", 3, "choice"), turn("choice", "second", nullptr, "two"),
          turn("two", "second", 5, "final"), turn("final", "first", nullptr, nullptr)};
}

Json opening_rules_json() {
  Json rules = Json::array();
  for (int kind = 0; kind <= static_cast<int>(OpeningRule::Kind::kTaraguchi); ++kind) {
    const OpeningRule rule = usual_form(static_cast<OpeningRule::Kind>(kind));
    rules.push_back({{"name", to_string(rule)},
                     {"title", display_name(rule)},
                     {"rule", to_string(usual_rule(rule))},
                     {"next", turn_json(Game(Position(), rule))["next"]}});
  }
  return rules;
}

Json renju_openings_json() {
  Json openings = Json::array();
  for (const auto& [code, name, characters, moves] : renju_openings()) {
    openings.push_back({{"code", code},
                        {"name", name},
                        {"chinese", characters.substr(0, characters.find(' '))},
                        {"moves", to_json(moves)}});
  }
  return openings;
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
  Reason reason{named(fields, "kind", Reason::Kind::kBetterAttacks).value_or(Reason::Kind::kQuiet),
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
          {"openings", {{"swap2", swap2_json()}}},
          {"opening_rules", opening_rules_json()},
          {"renju_openings", renju_openings_json()}};
}

Json answer_judge(Service& /*service*/, const Fields& request) {
  const Game game = game_in(request);
  if (const std::vector<Point> offers = request.points("offers"); !offers.empty()) {
    if (!game.may(Action::Kind::kOffer)) throw InputError("no fifth move can be offered now");
    game.require_offerable(offers);
  }
  return ruling_json(game);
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

Json answer_proof(Service& service, const Fields& request) {
  ProofPlay play = service.proof_in(request);
  for (const Point played : request.points("moves")) play.play(played);
  const std::optional<Point> move = play.due();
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
