#include "record/merge.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

using NodeId = GameTree::NodeId;

std::vector<Annotation> set_up_at(const GameTree& tree, NodeId node) {
  std::vector<Annotation> annotations = tree.annotations(node);
  std::erase_if(annotations, [](const Annotation& annotation) { return !annotation.is_setup(); });
  return annotations;
}

// The child that does what the other tree's node does, which is added if it is new.
NodeId matching_child(GameTree& tree, NodeId parent, const GameTree& other, NodeId node) {
  const std::vector<Annotation> set_up = set_up_at(other, node);
  if (!other.move(node) && set_up.empty()) return parent;
  for (NodeId child = tree.first_child(parent); child != GameTree::kNone;
       child = tree.next_sibling(child)) {
    if (tree.move(child) == other.move(node) && set_up_at(tree, child) == set_up) return child;
  }
  return tree.add_child(parent, other.move(node));
}

std::string caption_of(const GameRecord& game) {
  std::string result;
  if (game.result)
    result = game.result == Result::kDraw ? "a draw" : to_string(*game.result) + " wins";
  std::string text;
  for (const std::string& part : {heading_of(game), game.event, game.date, result}) {
    if (!part.empty()) text += (text.empty() ? "" : ", ") + part;
  }
  return text;
}

void merge_into(GameTree& tree, const GameRecord& game) {
  const NodeId last = game.tree.main_line().back();
  const bool is_played = !game.black.empty() || !game.white.empty();
  std::vector<NodeId> path{GameTree::kRoot};
  const auto enter = [&](NodeId node) {
    const NodeId own = path.emplace_back(matching_child(tree, path.back(), game.tree, node));
    for (const Annotation& annotation : game.tree.annotations(node)) {
      // What a played game says of itself is no remark on the empty board.
      const bool is_about_game = node == GameTree::kRoot && is_played && !annotation.is_setup();
      if (is_about_game || annotation.kind == Annotation::Kind::kProperty) continue;
      if (std::ranges::count(tree.annotations(own), annotation) == 0)
        tree.annotate(own, annotation);
    }
    if (node != last) return;
    tree.add_comment(own, caption_of(game));
    if (is_played) tree.add_comment(own, game.tree.comment(GameTree::kRoot));
  };
  game.tree.walk(enter, [&](NodeId) { path.pop_back(); });
}

}  // namespace

GameRecord merged(std::span<const GameRecord> games) {
  GameRecord all;
  all.size = games.front().size;
  all.rule = games.front().rule;
  for (const GameRecord& game : games) {
    if (game.size != all.size || game.rule != all.rule) {
      throw InputError(fmt::format("one tree cannot hold both {} on {} and {} on {}",
                                   to_string(all.rule), to_string(all.size), to_string(game.rule),
                                   to_string(game.size)));
    }
    merge_into(all.tree, game);
  }
  return all;
}

}  // namespace fivefold
