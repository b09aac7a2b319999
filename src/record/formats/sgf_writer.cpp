#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "game/notation.h"
#include "record/formats/sgf.h"
#include "record/formats/sgf_names.h"

namespace fivefold {
namespace {

using Kind = Annotation::Kind;
using NodeId = GameTree::NodeId;

constexpr std::size_t kLineLength = 72;

struct Property {
  std::string_view name;
  std::string value;
};

class SgfWriter {
 public:
  SgfWriter(const GameRecord& game, std::string& out)
      : game_(game), out_(out), line_start_(out.size()) {}

  void write() {
    game_.tree.walk([this](NodeId node) { write_node(node); },
                    [this](NodeId node) {
                      if (starts_subtree(node)) out_ += ')';
                    });
    out_ += '\n';
  }

 private:
  [[nodiscard]] bool starts_subtree(NodeId node) const {
    const GameTree& tree = game_.tree;
    return node == GameTree::kRoot ||
           tree.next_sibling(tree.first_child(tree.parent(node))) != GameTree::kNone;
  }

  [[nodiscard]] std::string name_of(Point point) const {
    if (point == kPass) return {};
    return {record::kSgfLetters[point.x], record::kSgfLetters[game_.size.height - 1 - point.y]};
  }

  void write_node(NodeId node) {
    const bool subtree = starts_subtree(node);
    if (node != GameTree::kRoot && (subtree || out_.size() - line_start_ > kLineLength)) {
      out_ += '\n';
      line_start_ = out_.size();
    }
    out_ += subtree ? "(;" : ";";
    last_name_ = {};

    std::vector<Property> properties = properties_of(node);
    if (node == GameTree::kRoot) write_header(properties);
    if (const std::optional<RecordedMove> move = game_.tree.move(node)) {
      write_property(move->color == Color::kBlack ? "B" : "W", name_of(move->point));
    }
    for (const Property& property : properties) write_property(property.name, property.value);
  }

  // Takes RE out of the root's properties: its wording is kept only while it gives the result.
  void write_header(std::vector<Property>& properties) {
    const Size size = game_.size;
    out_ += fmt::format("FF[4]GM[4]CA[UTF-8]SZ[{}", size.width);
    if (size.height != size.width) out_ += fmt::format(":{}", size.height);
    out_ += ']';
    write_rules(properties);
    for (const auto& [name, field] : record::kSgfTextFields) {
      if (!(game_.*field).empty()) write_property(name, game_.*field);
    }
    if (game_.opening_moves > 0) {
      write_property(record::kSgfOpening, std::to_string(game_.opening_moves));
    }

    std::string result;
    if (game_.result == Result::kBlackWins) result = "B+";
    if (game_.result == Result::kWhiteWins) result = "W+";
    if (game_.result == Result::kDraw) result = "0";
    std::erase_if(properties, [&](const Property& property) {
      if (property.name != "RE") return false;
      if (record::parse_sgf_result(property.value) == game_.result) result = property.value;
      return true;
    });
    if (!result.empty()) write_property("RE", result);
  }

  // Takes RU out of the root's properties: an unknown rule is kept until a known one replaces it.
  void write_rules(std::vector<Property>& properties) {
    const bool is_implied = !game_.opening.is_free() && usual_rule(game_.opening) == game_.rule;
    std::string name = is_implied ? display_name(game_.opening) : to_string(game_.rule);
    std::erase_if(properties, [&](const Property& property) {
      if (property.name == "RU" && name == to_string(Rule::kFreestyle)) name = property.value;
      return property.name == "RU";
    });
    write_property("RU", name);
    if (!game_.opening.is_free() && (!is_implied || !game_.actions.empty())) {
      write_property(record::kSgfActions, record::sgf_actions(game_));
    }
  }

  // Sorted by name, since a node may name each property only once.
  [[nodiscard]] std::vector<Property> properties_of(NodeId node) const {
    std::vector<Property> properties;
    const std::vector<Annotation> annotations = game_.tree.annotations(node);
    // A node's properties have no order, so only the last word on each point or the turn is kept.
    std::map<Point, const Annotation*> last_setup;
    for (const Annotation& annotation : annotations) {
      if (annotation.is_setup()) last_setup[annotation.point] = &annotation;
    }
    for (const Annotation& annotation : annotations) {
      if (annotation.is_setup() && last_setup[annotation.point] != &annotation) continue;
      if (annotation.kind != Kind::kComment) properties.push_back(property_of(annotation));
    }
    if (std::string comment = game_.tree.comment(node); !comment.empty()) {
      properties.push_back({"C", std::move(comment)});
    }
    std::stable_sort(properties.begin(), properties.end(),
                     [](const Property& a, const Property& b) { return a.name < b.name; });
    return properties;
  }

  [[nodiscard]] Property property_of(const Annotation& annotation) const {
    for (const auto& [name, kind] : record::kSgfPointLists) {
      if (kind == annotation.kind) return {name, name_of(annotation.point)};
    }
    const std::string_view text = annotation.text;
    if (annotation.kind == Kind::kLabel) {
      return {"LB", name_of(annotation.point).append(":").append(text)};
    }
    if (annotation.is_setup()) return {"PL", annotation.kind == Kind::kBlackToMove ? "B" : "W"};
    const std::size_t equals = text.find('=');
    return {text.substr(0, equals), std::string(text.substr(equals + 1))};
  }

  void write_property(std::string_view name, std::string_view value) {
    if (name != last_name_) out_ += name;
    last_name_ = name;
    out_ += '[';
    for (const char letter : value) {
      if (letter == ']' || letter == '\\') out_ += '\\';
      out_ += letter;
    }
    out_ += ']';
  }

  const GameRecord& game_;
  std::string& out_;
  std::size_t line_start_;
  std::string_view last_name_;
};

}  // namespace

std::string write_sgf(std::span<const GameRecord> games) {
  std::string out;
  for (const GameRecord& game : games) SgfWriter(game, out).write();
  return out;
}

}  // namespace fivefold
