#include "record/game_record.h"

#include <fmt/core.h>

#include <algorithm>
#include "base/error.h"
#include "game/notation.h"
#include "game/referee.h"
#include "game/renju_opening.h"

namespace fivefold {
namespace {

using Kind = Annotation::Kind;
using NodeId = GameTree::NodeId;

void apply_setup(const GameTree& tree, NodeId node, Position& position) {
  bool has_stones = false;
  std::optional<Color> turn;
  for (const Annotation& annotation : tree.annotations(node)) {
    if (const std::optional<Stone> stone = annotation.stone()) {
      position.set(annotation.point, *stone);
      has_stones = true;
    } else if (annotation.is_setup()) {
      turn = annotation.kind == Kind::kBlackToMove ? Color::kBlack : Color::kWhite;
    }
  }
  if (has_stones && !turn) {
    const bool black_leads = position.count(Stone::kBlack) > position.count(Stone::kWhite);
    turn = black_leads ? Color::kWhite : Color::kBlack;
  }
  if (turn && *turn != position.turn()) position.set_turn(*turn);
}

void require_moves(const GameRecord& game, std::size_t moves) {
  if (const std::size_t length = main_moves(game).size(); moves > length) {
    throw InputError(fmt::format("there is no move {}: the game has {}", moves, length));
  }
}

std::string result_text(Result result) {
  if (result == Result::kDraw) return "drawn";
  return result == Result::kBlackWins ? "Black wins" : "White wins";
}

}  // namespace

GameRecord record_of(const Position& position) {
  GameRecord game;
  game.size = position.size();
  game.rule = position.rule();

  Position start = position;
  while (!start.moves().empty()) start.undo();
  for (const Point point : start.points_with(Stone::kBlack)) {
    game.tree.annotate(GameTree::kRoot, {Kind::kAddBlack, point});
  }
  for (const Point point : start.points_with(Stone::kWhite)) {
    game.tree.annotate(GameTree::kRoot, {Kind::kAddWhite, point});
  }
  Color turn = start.turn();
  if (start != Position(game.size, game.rule)) {
    game.tree.annotate(GameTree::kRoot,
                       {turn == Color::kBlack ? Kind::kBlackToMove : Kind::kWhiteToMove});
  }

  NodeId node = GameTree::kRoot;
  for (const Point move : position.moves()) {
    node = game.tree.add_child(node, RecordedMove{turn, move});
    turn = opponent(turn);
  }
  return game;
}

GameRecord record_of(const Game& game) {
  GameRecord record = record_of(game.position());
  record.opening = game.rule();
  record.actions.assign(game.opening_actions().begin(), game.opening_actions().end());
  record.opening_moves = stones_laid_even(record.opening, record.actions);
  return record;
}

Actions all_actions(const GameRecord& game) {
  const std::vector<RecordedMove> moves = main_moves(game);
  Actions actions;
  std::size_t used = 0;
  for (const Action& action : game.actions) {
    if (action.is_move() && used == moves.size()) break;
    if (action.is_move() && action.points.front() != moves[used++].point) {
      actions.clear();
      used = 0;
      break;
    }
    actions.push_back(action);
  }
  for (; used < moves.size(); ++used) actions.push_back(Action::place(moves[used].point));
  return actions;
}

std::size_t stones_laid_even(OpeningRule rule, std::span<const Action> actions) {
  using enum OpeningRule::Kind;
  const auto has = [&](Action::Kind kind) {
    return std::ranges::count(actions, kind, &Action::kind) > 0;
  };
  switch (rule.kind) {
    case kFree:
      return 0;
    case kPro:
    case kLongPro:
    case kSwap:
      return 3;
    case kSwap1:
      return 1;
    case kSwap2:
      return has(Action::Kind::kExtend) ? 5 : 3;
    default:
      return 5;
  }
}

std::vector<RecordedMove> main_moves(const GameRecord& game) {
  std::vector<RecordedMove> moves;
  for (const NodeId node : game.tree.main_line()) {
    if (const std::optional<RecordedMove> move = game.tree.move(node)) moves.push_back(*move);
  }
  return moves;
}

Position replay(const GameRecord& game, const std::function<bool(NodeId, const Position&)>& visit) {
  Position position(game.size, game.rule);
  for (const NodeId node : game.tree.main_line()) {
    apply_setup(game.tree, node, position);
    const std::optional<RecordedMove> move = game.tree.move(node);
    if (!move) continue;
    if (move->color != position.turn()) position.set_turn(move->color);
    if (!visit(node, position)) break;
    position.play(move->point);
  }
  return position;
}

Position position_after(const GameRecord& game, std::optional<std::size_t> moves) {
  if (moves) require_moves(game, *moves);
  std::size_t played = 0;
  return replay(game, [&](NodeId, const Position&) { return played++ != moves; });
}

GameRecord cut_after(const GameRecord& game, std::size_t moves) {
  require_moves(game, moves);
  GameRecord cut = game;
  cut.tree = GameTree();
  NodeId copy = GameTree::kRoot;
  for (const NodeId node : game.tree.main_line()) {
    const std::optional<RecordedMove> move = game.tree.move(node);
    if (move && cut.tree.move_count() == moves) {
      cut.result = result_on_board(cut);
      break;
    }
    if (node != GameTree::kRoot) copy = cut.tree.add_child(copy, move);
    for (const Annotation& annotation : game.tree.annotations(node)) {
      cut.tree.annotate(copy, annotation);
    }
  }
  return cut;
}

std::optional<Result> result_on_board(const GameRecord& game) {
  std::size_t left = main_moves(game).size();
  std::optional<Result> result;
  replay(game, [&](NodeId node, const Position& before) {
    if (--left > 0) return true;
    const RecordedMove last = *game.tree.move(node);
    if (last.point != kPass && !winning_run_through(before, last.point, last.color).empty()) {
      result = win_for(last.color);
    }
    return false;
  });
  return result;
}

std::optional<std::size_t> deciding_move(const GameRecord& game) {
  std::size_t number = 0;
  bool decides = false;
  replay(game, [&](NodeId node, const Position& before) {
    const auto [color, point] = *game.tree.move(node);
    ++number;
    decides = point != kPass &&
              (!is_legal(before, point) || !winning_run_through(before, point, color).empty());
    return !decides;
  });
  return decides ? std::optional(number) : std::nullopt;
}

std::string describe_game(const GameRecord& game) {
  const std::size_t moves = main_moves(game).size();
  std::string text = fmt::format("{} {}, ", to_string(game.rule), to_string(game.size));
  if (!game.opening.is_free()) text += display_name(game.opening) + ", ";
  if (const auto named = renju_opening(position_after(game, std::min<std::size_t>(moves, 3)))) {
    text += named->title() + ", ";
  }
  text += fmt::format("{} move{}", moves, moves == 1 ? "" : "s");
  if (game.tree.move_count() > moves) {
    text += fmt::format(" ({} with the variations)", game.tree.move_count());
  }
  if (game.result) text += ", " + result_text(*game.result);
  return text;
}

std::string heading_of(const GameRecord& game) {
  if (game.black.empty() && game.white.empty()) return game.title;
  return fmt::format("{} – {}", game.black.empty() ? "Black" : game.black,
                     game.white.empty() ? "White" : game.white);
}

}  // namespace fivefold
