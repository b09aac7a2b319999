#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/error.h"
#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/formats/renlib.h"

namespace fivefold::record {
namespace {

using namespace renlib;
using Kind = Annotation::Kind;
using NodeId = GameTree::NodeId;

// The first line becomes RenLib's title, and the rest its body.
std::string stored_comment(std::string_view comment) {
  const std::size_t first_break = comment.find('\n');
  const bool has_title = first_break != 0 && first_break + 1 != comment.size();
  std::string stored = has_title || comment.empty() ? "" : "\b";
  for (std::size_t i = 0; i < comment.size(); ++i) {
    if (comment[i] != '\n') {
      stored += comment[i];
    } else {
      stored += has_title && i == first_break ? "\b" : "\r\n";
    }
  }
  return stored;
}

struct Drawing {
  std::string_view label;
  bool is_marked = false;
};

class RenLibWriter {
 public:
  RenLibWriter(const GameTree& tree, Omissions& omissions) : tree_(tree), losses_(omissions) {}

  std::string write() {
    bytes_.append(kRenLibSignature).append("\xFF\x03\x04").resize(kHeaderBytes, '\xFF');
    tree_.walk([this](NodeId node) { enter(node); }, [this](NodeId) { leave(); });
    return std::move(bytes_);
  }

 private:
  // What is drawn on a node's position is stored in its children. What no child's move can carry
  // gets a child without a move, after the others.
  struct Level {
    std::map<Point, Drawing> left_over;
    std::map<Point, std::string_view> child_labels;
  };

  void enter(NodeId node) {
    const Point point = tree_.move(node).value_or(RecordedMove{Color::kBlack, kPass}).point;
    Drawing own;
    Level level = level_of(node, point, own.is_marked);
    int flags = tree_.first_child(node) == GameTree::kNone && level.left_over.empty() ? kIsLeaf : 0;
    if (!path_.empty()) {
      Level& parent = path_.back();
      if (auto label = parent.child_labels.extract(point)) own.label = label.mapped();
      if (tree_.next_sibling(node) != GameTree::kNone || !parent.left_over.empty()) {
        flags |= kHasSibling;
      }
    }
    write_node(point, flags, own, stored_comment(tree_.comment(node)));
    path_.push_back(std::move(level));
  }

  void leave() {
    std::size_t left = path_.back().left_over.size();
    for (const auto& [point, drawing] : path_.back().left_over) {
      write_node(point, kIsNoMove | kIsLeaf | (--left > 0 ? kHasSibling : 0), drawing, {});
    }
    path_.pop_back();
  }

  Level level_of(NodeId node, Point own_point, bool& is_marked) {
    Level level;
    for (const Annotation& annotation : tree_.annotations(node)) {
      if (annotation.kind == Kind::kLabel && !annotation.text.empty()) {
        level.left_over[annotation.point].label = annotation.text;
      } else if (annotation.is_mark()) {
        losses_.add_if(annotation.kind != Kind::kTriangle, "the shapes of marks");
        (annotation.point == own_point ? is_marked : level.left_over[annotation.point].is_marked) =
            true;
      }
    }
    for (NodeId child = tree_.first_child(node); child != GameTree::kNone;
         child = tree_.next_sibling(child)) {
      const auto found = level.left_over.find(tree_.move(child)->point);
      if (found == level.left_over.end() || found->second.is_marked) continue;
      level.child_labels[found->first] = found->second.label;
      level.left_over.erase(found);
    }
    return level;
  }

  void write_node(Point point, int flags, const Drawing& drawing, std::string_view comment) {
    if (drawing.is_marked) flags |= kIsMarked;
    if (!drawing.label.empty()) flags |= kHasExtension;
    if (!comment.empty()) flags |= kHasComment;
    const int row = kBoard.height - 1 - point.y;
    bytes_ += static_cast<char>(point == kPass ? 0 : kRowStride * row + point.x + 1);
    bytes_ += static_cast<char>(flags);
    if (!drawing.label.empty()) bytes_ += {0, kHasBoardText};
    write_text(comment);
    write_text(drawing.label);
  }

  void write_text(std::string_view text) {
    if (text.empty()) return;
    for (const char letter : text) bytes_ += letter == 0 ? ' ' : letter;
    bytes_.append(text.size() % 2 == 0 ? 2 : 1, '\0');
  }

  const GameTree& tree_;
  Omissions& losses_;
  std::vector<Level> path_;
  std::string bytes_;
};

}  // namespace

std::string write_renlib(const GameRecord& game, Omissions& omissions) {
  if (game.size != kBoard) {
    throw InputError(
        fmt::format("a RenLib library is always 15x15, and this game is {}", to_string(game.size)));
  }
  omissions.add_if(game.rule != Rule::kRenju, "the rule (a library is always Renju)");
  omissions.add_players(game);
  omissions.add_result(game);
  omissions.add_details(game);
  const GameTree tree = alternating_tree(game, omissions);
  return RenLibWriter(tree, omissions).write();
}

}  // namespace fivefold::record
