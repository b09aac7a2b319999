#include "study/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "game/renju_opening.h"
#include "study/summary.h"

namespace fivefold {
namespace {

template <typename Value>
Json name_or_null(const std::optional<Value>& value) {
  return value ? Json(to_string(*value)) : Json();
}

double rounded(double value) { return std::round(value * 1e4) / 1e4; }

Json puzzle_json(const Puzzle& puzzle) {
  Json json;
  json["position"] = to_json(puzzle.position);
  json["method"] = to_string(puzzle.method);
  json["difficulty"] = puzzle.difficulty;
  json["solutions"] = to_json(puzzle.solutions);
  json["by_fours"] = to_json(puzzle.by_fours);
  json["line"] = to_json(puzzle.line);
  json["source"] = puzzle.source;
  json["move"] = puzzle.move_number;
  json["title"] = puzzle.title.empty() ? puzzle.players : puzzle.title;
  return json;
}

void add_review(Json& json, const GameReview& review) {
  for (const MoveReview& move : review.moves) json["moves"].push_back(to_json(move));
  json["choices"] = Json::array();
  for (const ChoiceReview& choice : review.choices) {
    json["choices"].push_back({{"stones", choice.stones},
                               {"side", to_string(choice.side)},
                               {"action", to_string(choice.action)},
                               {"win_rate", rounded(choice.win_rate)},
                               {"win_rate_before", rounded(choice.win_rate_before)},
                               {"verdict", to_string(choice.verdict)},
                               {"better", name_or_null(choice.better)}});
  }
  for (const Color side : kColors) {
    const std::optional<double> percent = accuracy(review, side);
    json["accuracy"][to_string(side)] = percent ? Json(rounded(*percent)) : Json();
  }
  const MoveReview* turn = turning_point(review);
  json["turning_point"] = turn == nullptr ? Json() : Json(turn->number);
  json["moves_after_end"] = review.moves_after_end;
  json["stopped"] = review.was_stopped;
  json["seconds"] = rounded(review.seconds);
}

}  // namespace

Json to_json(const Reason& reason) {
  Json json;
  json["kind"] = to_string(reason.kind);
  json["formations"] = Json::array();
  for (const auto& [kind, stones] : reason.formations) {
    json["formations"].push_back({{"kind", to_string(kind)}, {"stones", to_json(stones)}});
  }
  json["points"] = to_json(reason.points);
  json["method"] = name_or_null(reason.method);
  json["foul"] = name_or_null(reason.foul);
  return json;
}

Json to_json(const MoveReview& move) {
  Json json;
  json["number"] = move.number;
  json["move"] = to_string(move.move);
  json["side"] = to_string(move.side);
  json["win_rate"] = rounded(move.win_rate);
  json["win_rate_before"] = rounded(move.win_rate_before);
  json["forced"] = name_or_null(move.forced);
  json["opening"] = move.is_opening;
  json["verdict"] = to_string(move.verdict);
  json["doubtful"] = move.is_doubtful;
  json["better"] = move.better_line.empty() ? Json() : Json(to_string(move.better_line.front()));
  json["better_line"] = to_json(move.better_line);
  json["line"] = to_json(move.line);
  json["reason"] = move.reason();
  for (const Reason& reason : move.reasons) json["reasons"].push_back(to_json(reason));
  return json;
}

Json to_json(const ReviewedGame& entry) {
  const GameRecord& game = entry.game;
  Json json;
  json["source"] = entry.source;
  json["black"] = game.black.empty() ? Json() : Json(game.black);
  json["white"] = game.white.empty() ? Json() : Json(game.white);
  json["rule"] = to_string(game.rule);
  json["size"] = to_string(game.size);
  json["opening_rule"] = to_string(game.opening);
  const auto named =
      renju_opening(position_after(game, std::min<std::size_t>(main_moves(game).size(), 3)));
  json["opening"] = named ? Json{{"code", named->code}, {"name", named->name}} : Json();
  json["result"] = name_or_null(game.result);
  json["moves"] = Json::array();
  if (entry.review) {
    add_review(json, *entry.review);
  } else {
    json["error"] = entry.error;
  }
  return json;
}

Json to_json(std::span<const ReviewedGame> games) {
  Json json{{"format", "fivefold-review"}, {"version", 1}};
  if (games.size() == 1) {
    json.update(to_json(games.front()));
    return json;
  }
  json["games"] = Json::array();
  for (const ReviewedGame& entry : games) json["games"].push_back(to_json(entry));
  return json;
}

Json to_json(const PuzzleSet& set) {
  Json json{{"format", "fivefold-puzzles"}, {"version", 1}, {"puzzles", Json::array()}};
  for (const Puzzle& puzzle : set.puzzles) json["puzzles"].push_back(puzzle_json(puzzle));
  json["left_out"] = Json::array();
  for (const auto& [source, title, why] : set.left_out) {
    json["left_out"].push_back({{"source", source}, {"title", title}, {"why", why}});
  }
  return json;
}

}  // namespace fivefold
