#include "api/fields.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "game/fouls.h"
#include "game/notation.h"
#include "game/renju_opening.h"

namespace fivefold::api {
namespace {

// Real games need a few hundred beyond the one for each point.
constexpr int kMostFoulTrials = 20'000;

[[noreturn]] void refuse(const std::string& key, std::string_view wanted) {
  throw InputError(fmt::format("'{}' must be {}", key, wanted));
}

void require_few_values(std::string_view text, std::size_t most) {
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '\\') ++i;
    if (letter == '"') in_string = !in_string;
    values += !in_string && (letter == ',' || letter == '[' || letter == '{');
  }
  if (values > most) throw InputError(fmt::format("the body has over {} JSON values", most));
}

// The referee's work on nested double threes has no bound of its own.
void require_judgeable(const Position& position) {
  int trials = 0;
  const TrialObserver count = [&](int) {
    if (++trials > kMostFoulTrials) throw InputError("the position has too many nested fouls");
  };
  for (const Point point : position.points_with(Stone::kEmpty)) {
    static_cast<void>(find_foul(position, point, count));
  }
}

}  // namespace

nlohmann::json Fields::parse_object(std::string_view text, std::size_t most_values) {
  require_few_values(text, most_values);
  try {
    nlohmann::json document = nlohmann::json::parse(text);
    if (!document.is_object()) throw InputError("the body must be a JSON object");
    return document;
  } catch (const nlohmann::json::parse_error& error) {
    throw InputError(fmt::format("the body is not JSON: it goes wrong at byte {}", error.byte));
  } catch (const nlohmann::json::out_of_range&) {
    throw InputError("the body has a number that is too large");
  }
}

const nlohmann::json* Fields::find(const std::string& key) const {
  const auto found = object_->find(key);
  return found == object_->end() || found->is_null() ? nullptr : &*found;
}

Fields Fields::parse(std::string_view text, std::size_t most_values) {
  return of(parse_object(text, most_values));
}

Fields Fields::of(nlohmann::json document) {
  return Fields(std::make_shared<const nlohmann::json>(std::move(document)));
}

Json Fields::value(const std::string& key) const {
  const nlohmann::json* found = find(key);
  if (found == nullptr) return {};
  // Copying takes a step of the stack for each level.
  const auto is_nested = [](const nlohmann::json& part) { return part.is_structured(); };
  if (found->is_structured() && std::any_of(found->begin(), found->end(), is_nested)) {
    refuse(key, "a number, a string, or a flat list or object");
  }
  return *found;
}

std::optional<bool> Fields::boolean(const std::string& key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_boolean()) refuse(key, "true or false");
  return value->get<bool>();
}

std::optional<std::string> Fields::bytes(const std::string& key) const {
  const nlohmann::json* list = find(key);
  if (list == nullptr) return std::nullopt;
  std::string bytes;
  for (const nlohmann::json& value : *list) {
    if (!list->is_array() || !value.is_number_unsigned() ||
        value.get<std::uint64_t>() > UINT8_MAX) {
      refuse(key, "a list of numbers from 0 to 255");
    }
    bytes += static_cast<char>(value.get<int>());
  }
  return bytes;
}

std::vector<std::string> Fields::keys() const {
  std::vector<std::string> keys;
  for (auto entry = object_->begin(); entry != object_->end(); ++entry) keys.push_back(entry.key());
  return keys;
}

std::optional<std::string> Fields::text(const std::string& key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_string()) refuse(key, "a string");
  return value->get<std::string>();
}

std::optional<double> Fields::real(const std::string& key, double low, double high) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_number() || value->get<double>() < low || value->get<double>() > high) {
    refuse(key, fmt::format("a number from {} to {}", low, high));
  }
  return value->get<double>();
}

std::optional<std::int64_t> Fields::integer(const std::string& key, std::int64_t low,
                                            std::int64_t high) const {
  const auto value = real(key, static_cast<double>(low), static_cast<double>(high));
  if (!value) return std::nullopt;
  if (*value != std::floor(*value)) refuse(key, "a whole number");
  return static_cast<std::int64_t>(*value);
}

std::optional<Fields> Fields::object(const std::string& key) const {
  const nlohmann::json* value = find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_object()) refuse(key, "an object");
  return Fields({object_, value});
}

std::vector<Fields> Fields::objects(const std::string& key) const {
  std::vector<Fields> objects;
  const nlohmann::json* list = find(key);
  if (list == nullptr) return objects;
  if (!list->is_array()) refuse(key, "a list of objects");
  for (const nlohmann::json& value : *list) {
    if (!value.is_object()) refuse(key, "a list of objects");
    objects.push_back(Fields({object_, &value}));
  }
  return objects;
}

std::vector<std::string> Fields::texts(const std::string& key) const {
  std::vector<std::string> texts;
  const nlohmann::json* list = find(key);
  if (list == nullptr) return texts;
  if (!list->is_array()) refuse(key, "a list of strings");
  for (const nlohmann::json& value : *list) {
    if (!value.is_string()) refuse(key, "a list of strings");
    texts.push_back(value.get<std::string>());
  }
  return texts;
}

std::vector<Point> Fields::points(const std::string& key) const {
  const nlohmann::json* value = find(key);
  if (value != nullptr && value->is_string()) return parse_points(*text(key));
  std::vector<Point> points;
  for (const std::string& name : texts(key)) points.push_back(parse_point(name));
  return points;
}

std::string Fields::required_text(const std::string& key) const {
  if (find(key) == nullptr) refuse(key, "given");
  return *text(key);
}

Fields Fields::required_object(const std::string& key) const {
  if (find(key) == nullptr) refuse(key, "given");
  return *object(key);
}

namespace {

OpeningRule opening_rule_in(const Fields& position) {
  return parse_opening_rule(position.text("opening").value_or("free"));
}

bool names_opening(const Json& moves) {
  return moves.is_string() &&
         with_opening_spelt_out(moves.get<std::string>(), {}) != moves.get<std::string>();
}

Position set_up_in(const Fields& fields) {
  const bool is_named =
      names_opening(fields.value("moves")) || names_opening(fields.value("actions"));
  const Rule usual = is_named ? Rule::kRenju : usual_rule(opening_rule_in(fields));
  Position position(parse_size(fields.text("size").value_or("15")),
                    parse_rule(fields.text("rule").value_or(to_string(usual))));
  for (const Color color : kColors) {
    for (const Point point : fields.points(to_string(color))) {
      position.require_empty(point);
      position.set(point, stone_of(color));
    }
  }
  position.set_turn(parse_color(fields.text("turn").value_or("black")));
  return position;
}

std::vector<Point> moves_in(const Fields& fields, Size size) {
  std::vector<Point> moves =
      names_opening(fields.value("moves"))
          ? parse_points(with_opening_spelt_out(fields.required_text("moves"), size))
          : fields.points("moves");
  if (moves.size() > kMostMoves) refuse("moves", fmt::format("at most {} moves", kMostMoves));
  return moves;
}

// As a record may, it can go on after a five.
Position free_position_in(const Fields& fields) {
  Position position = set_up_in(fields);
  for (const Point move : moves_in(fields, position.size())) position.play(move);
  require_judgeable(position);
  return position;
}

bool has_actions(const Fields& fields) {
  return !opening_rule_in(fields).is_free() || fields.text("actions");
}

}  // namespace

Position position_in(const Fields& request) { return game_in(request).position(); }

Game game_in(const Fields& request) {
  const Fields fields = request.required_object("position");
  if (!has_actions(fields)) return Game(free_position_in(fields));
  Game game(set_up_in(fields), opening_rule_in(fields));
  const Size size = game.position().size();
  const Actions actions =
      parse_actions(with_opening_spelt_out(fields.text("actions").value_or(""), size));
  if (actions.size() > kMostMoves) refuse("actions", fmt::format("at most {} actions", kMostMoves));
  for (const Action& action : actions) game.act(action);
  for (const Point move : moves_in(fields, size)) game.play(move);
  return game;
}

}  // namespace fivefold::api
