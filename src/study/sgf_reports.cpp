#include <fmt/core.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include "game/notation.h"
#include "record/formats/sgf.h"
#include "study/json.h"
#include "study/reports.h"
#include "study/summary.h"

namespace fivefold {
namespace {

using NodeId = GameTree::NodeId;

// Returns the node of the first move.
NodeId add_line(GameTree& tree, NodeId parent, Color side, std::span<const Point> line) {
  NodeId first = GameTree::kNone;
  for (const Point move : line) {
    parent = tree.add_child(parent, RecordedMove{side, move});
    side = opponent(side);
    if (first == GameTree::kNone) first = parent;
  }
  return first;
}

bool has_property(const GameTree& tree, NodeId node,
                  std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(tree.annotations(node), [&](const Annotation& annotation) {
    return annotation.kind == Annotation::Kind::kProperty &&
           std::ranges::any_of(
               starts, [&](std::string_view start) { return annotation.text.starts_with(start); });
  });
}

void annotate_move(GameTree& tree, NodeId node, const MoveReview& move) {
  Json data{{"version", 1}};
  data.update(to_json(move));
  if (!has_property(tree, node, {"FFR="})) tree.add_property(node, "FFR", json_text(data));
  if (move.is_opening) return tree.add_comment(node, move.reason());
  tree.add_comment(node, fmt::format("{}, {} for {}: {}", verdict_text(move.verdict),
                                     percent_text(move.win_rate), side_name(move.side),
                                     move.reason() + doubt_text(move)));
  if (move.verdict < MoveVerdict::kInaccuracy) return;
  // SGF allows a move only one of these.
  if (!has_property(tree, node, {"BM=", "DO=", "IT=", "TE="})) {
    if (move.verdict == MoveVerdict::kInaccuracy) {
      tree.add_property(node, "DO", "");
    } else {
      tree.add_property(node, "BM", move.verdict == MoveVerdict::kBlunder ? "2" : "1");
    }
  }
  if (move.better_line.empty()) return;
  tree.add_comment(node, better_text(move));
  tree.annotate(node, {Annotation::Kind::kTriangle, move.better_line.front()});
  tree.add_comment(add_line(tree, tree.parent(node), move.side, move.better_line),
                   fmt::format("Better than {}: {} for {}", to_string(move.move),
                               percent_text(move.win_rate_before), side_name(move.side)));
}

}  // namespace

GameRecord annotated(const GameRecord& game, const GameReview& review) {
  GameRecord copy = game;
  for (const Color side : kColors) {
    copy.tree.add_comment(GameTree::kRoot, side_name(side) + ": " + side_summary(review, side));
  }
  copy.tree.add_comment(GameTree::kRoot, turning_point_text(review));
  for (const ChoiceReview& choice : review.choices)
    copy.tree.add_comment(GameTree::kRoot, choice_text(choice));
  for (const std::string& note : caveats(review)) copy.tree.add_comment(GameTree::kRoot, note);

  auto move = review.moves.begin();
  for (const NodeId node : game.tree.main_line()) {
    if (game.tree.move(node) && move != review.moves.end()) annotate_move(copy.tree, node, *move++);
  }
  return copy;
}

std::string review_sgf(std::span<const ReviewedGame> games) {
  std::vector<GameRecord> records;
  for (const ReviewedGame& entry : games) {
    if (entry.review) records.push_back(annotated(entry.game, *entry.review));
  }
  return write_sgf(records);
}

std::string puzzles_sgf(std::span<const Puzzle> puzzles) {
  std::vector<GameRecord> records;
  for (const Puzzle& puzzle : puzzles) {
    const Color side = puzzle.position.turn();
    GameRecord& record = records.emplace_back(record_of(puzzle.position));
    const std::string numbered =
        fmt::format("Puzzle {}, difficulty {}", records.size(), puzzle.difficulty);
    record.title = puzzle.title.empty() ? numbered : puzzle.title;
    if (!puzzle.title.empty()) record.tree.add_property(GameTree::kRoot, "GC", numbered);
    record.tree.add_comment(GameTree::kRoot, task_text(puzzle));
    record.tree.add_property(GameTree::kRoot, "SO", origin_text(puzzle));
    add_line(record.tree, GameTree::kRoot, side, puzzle.line);
    for (const Point move : puzzle.solutions) {
      if (move == puzzle.line.front()) continue;
      const bool by_fours = std::ranges::count(puzzle.by_fours, move) > 0;
      record.tree.add_comment(add_line(record.tree, GameTree::kRoot, side, {&move, 1}),
                              by_fours ? "Wins by fours." : "Wins by threats.");
    }
  }
  return write_sgf(records);
}

}  // namespace fivefold
