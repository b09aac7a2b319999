#include "api/game_document.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <climits>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "game/notation.h"
#include "record/formats/sgf.h"
#include "record/record.h"

namespace fivefold::api {
namespace {

using Kind = Annotation::Kind;
using NodeId = GameTree::NodeId;

constexpr int kVersion = 1;

constexpr std::array<std::pair<const char*, Kind>, 7> kPointLists{{
    {"black", Kind::kAddBlack},
    {"white", Kind::kAddWhite},
    {"clear", Kind::kClear},
    {"triangles", Kind::kTriangle},
    {"squares", Kind::kSquare},
    {"circles", Kind::kCircle},
    {"crosses", Kind::kCross},
}};

constexpr std::array<std::pair<const char*, std::string GameRecord::*>, 5> kTexts{{
    {"black", &GameRecord::black},
    {"white", &GameRecord::white},
    {"title", &GameRecord::title},
    {"event", &GameRecord::event},
    {"date", &GameRecord::date},
}};

void require_few_nodes(std::size_t nodes) {
  if (nodes > kMostGameNodes) {
    throw InputError(fmt::format("the game has {} nodes; the limit is {}", nodes, kMostGameNodes));
  }
}

void add_annotation(const Annotation& annotation, Json& node) {
  const auto& [kind, point, text] = annotation;
  for (const auto& [key, listed] : kPointLists) {
    if (kind == listed) node[key].push_back(to_string(point));
  }
  if (kind == Kind::kBlackToMove) node["turn"] = "black";
  if (kind == Kind::kWhiteToMove) node["turn"] = "white";
  if (kind == Kind::kLabel) node["labels"][to_string(point)] = text;
  if (kind == Kind::kProperty) {
    const std::size_t equals = text.find('=');
    node["properties"][std::string(text.substr(0, equals))].push_back(text.substr(equals + 1));
  }
}

Json node_json(const GameTree& tree, NodeId id) {
  Json node = Json::object();
  if (id != GameTree::kRoot) node["parent"] = tree.parent(id);
  if (const std::optional<RecordedMove> move = tree.move(id)) {
    node["move"] = to_string(move->point);
    node["side"] = to_string(move->color);
  }
  if (std::string comment = tree.comment(id); !comment.empty()) node["comment"] = comment;
  for (const Annotation& annotation : tree.annotations(id)) add_annotation(annotation, node);
  return node;
}

Point on_board(Point point, Size size) {
  if (size.contains(point)) return point;
  throw InputError(fmt::format("{} is not on the {} board", to_string(point), to_string(size)));
}

void add_properties(const Fields& properties, NodeId id, GameTree& tree) {
  for (const std::string& name : properties.keys()) {
    const auto is_allowed = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); };
    if (name.empty() || !std::all_of(name.begin(), name.end(), is_allowed)) {
      throw InputError(fmt::format("'{}' is not the name of an SGF property", name));
    }
    for (const std::string& value : properties.texts(name)) tree.add_property(id, name, value);
  }
}

void annotate(const Fields& node, NodeId id, GameRecord& game) {
  GameTree& tree = game.tree;
  for (const auto& [key, kind] : kPointLists) {
    for (const Point point : node.points(key))
      tree.annotate(id, {kind, on_board(point, game.size)});
  }
  if (const auto turn = node.text("turn")) {
    const bool is_black = parse_color(*turn) == Color::kBlack;
    tree.annotate(id, {is_black ? Kind::kBlackToMove : Kind::kWhiteToMove});
  }
  if (const auto comment = node.text("comment")) tree.add_comment(id, *comment);
  if (const auto labels = node.object("labels")) {
    for (const std::string& name : labels->keys()) {
      const std::string label = labels->required_text(name);
      tree.annotate(id, {Kind::kLabel, on_board(parse_point(name), game.size), label});
    }
  }
  if (const auto properties = node.object("properties")) add_properties(*properties, id, tree);
}

NodeId add_node(const Fields& node, GameRecord& game) {
  const auto last = static_cast<std::int64_t>(game.tree.node_count()) - 1;
  const auto parent = static_cast<NodeId>(node.integer("parent", 0, last).value_or(last));
  const std::optional<std::string> name = node.text("move");
  if (!name) return game.tree.add_child(parent, std::nullopt);
  const Point point = parse_point(*name);
  const RecordedMove move{parse_color(node.required_text("side")),
                          point == kPass ? point : on_board(point, game.size)};
  return game.tree.add_child(parent, move);
}

Result parse_result(const std::string& name) {
  for (const Result result : {Result::kBlackWins, Result::kWhiteWins, Result::kDraw}) {
    if (name == to_string(result)) return result;
  }
  throw InputError(fmt::format("'{}' is not a result: use black, white or draw", name));
}

// The reader is what finds a move on a stone, and what will have to load the game again.
void require_readable(const GameRecord& game) {
  const RecordFile file = read_record_as(RecordFormat::kSgf, write_sgf({&game, 1}), "the game");
  if (!file.is_whole) throw InputError(file.warnings.back());
}

}  // namespace

Json document_of(const GameRecord& game) {
  require_few_nodes(game.tree.node_count());
  Json json = {{"format", "fivefold-game"},
               {"version", kVersion},
               {"rule", to_string(game.rule)},
               {"size", to_string(game.size)},
               {"result", game.result ? Json(to_string(*game.result)) : Json()}};
  for (const auto& [key, field] : kTexts) json[key] = game.*field;
  json["opening_moves"] = game.opening_moves;
  json["opening_rule"] = to_string(game.opening);
  json["actions"] = to_string(game.actions);
  Json& nodes = json["nodes"];
  for (NodeId id = 0; id < game.tree.node_count(); ++id) nodes.push_back(node_json(game.tree, id));
  return json;
}

GameRecord game_from(const Fields& document) {
  static_cast<void>(document.integer("version", 1, kVersion));
  GameRecord game;
  game.rule = parse_rule(document.text("rule").value_or("freestyle"));
  game.size = parse_size(document.text("size").value_or("15"));
  require_valid(game.size);
  if (const auto result = document.text("result")) game.result = parse_result(*result);
  for (const auto& [key, field] : kTexts) game.*field = document.text(key).value_or("");
  game.opening_moves = document.integer("opening_moves", 0, INT_MAX).value_or(0);
  game.opening = parse_opening_rule(document.text("opening_rule").value_or("free"));
  game.actions = parse_actions(document.text("actions").value_or(""));

  const std::vector<Fields> nodes = document.objects("nodes");
  require_few_nodes(nodes.size());
  if (nodes.empty() || nodes.front().text("move")) {
    throw InputError("'nodes' must start with a root, which has no move");
  }
  for (const Fields& node : nodes) {
    annotate(node, &node == nodes.data() ? GameTree::kRoot : add_node(node, game), game);
  }
  require_readable(game);
  return game;
}

}  // namespace fivefold::api
