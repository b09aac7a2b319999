#include "book/json.h"

#include <nlohmann/json.hpp>

#include "game/json.h"
#include "game/notation.h"
#include "game/renju_opening.h"

namespace fivefold::book {
namespace {

Json tally_json(const Tally& tally) {
  return {{"games", tally.games},
          {"black_wins", tally.black_wins},
          {"white_wins", tally.white_wins},
          {"draws", tally.draws}};
}

// For the side to move there or, with a `sign` of -1, for the side that has just moved.
Json entry_json(const Entry& entry, int sign) {
  const Note note = entry.note.value_or(Note());
  const std::optional<double> rate = entry.win_rate();
  Json json = tally_json(entry.tally);
  json["comment"] = note.comment;
  json["win_rate"] = rate ? Json(sign > 0 ? *rate : 1 - *rate) : Json();
  json["proved"] = note.proved == 0 ? Json() : Json(note.proved == sign ? "win" : "loss");
  json["imported"] = rate && note.proved == 0 && !note.has_own_score();
  json["nodes"] = note.nodes;
  json["in_library"] = entry.note.has_value();
  return json;
}

Json lines_json(const std::vector<PlayedLine>& lines, const Position& empty_board) {
  Json list = Json::array();
  for (const auto& [moves, tally] : lines) {
    list.push_back(
        {{"moves", fivefold::to_json(moves)}, {"name", opening_title(empty_board, moves)}});
    list.back().update(tally_json(tally));
  }
  return list;
}

}  // namespace

std::string opening_title(Position board, const std::vector<Point>& moves) {
  for (const Point move : moves) board.play(move);
  const std::optional<RenjuOpening> opening = renju_opening(board);
  return opening ? opening->title() : "";
}

Json to_json(const Added& added) {
  return {{"added", added.added},
          {"known", added.known},
          {"skipped", added.skipped},
          {"libraries", added.libraries},
          {"warnings", added.warnings}};
}

Json to_json(const Exploration& found) {
  constexpr std::array kMarks{"label", "triangle", "square", "circle", "cross"};
  Json json = entry_json(found.here, 1);
  json["moves"] = Json::array();
  for (const auto& [move, same, after] : found.moves) {
    json["moves"].push_back({{"move", to_string(move)}, {"same", fivefold::to_json(same)}});
    json["moves"].back().update(entry_json(after, -1));
  }
  json["marks"] = Json::array();
  for (const auto& [point, kind, text] : found.marks) {
    const char* name =
        kMarks.at(static_cast<int>(kind) - static_cast<int>(Annotation::Kind::kLabel));
    json["marks"].push_back({{"point", to_string(point)}, {"kind", name}, {"text", text}});
  }
  return json;
}

Json to_json(const Growth& growth) {
  return {{"positions", growth.positions},
          {"best", growth.best ? Json(to_string(*growth.best)) : Json()},
          {"win_rate", growth.score ? Json(win_rate(*growth.score)) : Json()},
          {"searches", growth.searches},
          {"seconds", growth.seconds}};
}

Json to_json(const ProofStatus& status) {
  Json hardest = Json::array();
  for (const auto& [moves, score] : status.hardest)
    hardest.push_back({{"moves", fivefold::to_json(moves)}, {"win_rate", win_rate(score)}});
  return {{"result", to_string(status.outcome)},
          {"proved", status.proved},
          {"open", status.open},
          {"hardest", hardest},
          {"seconds", status.seconds}};
}

Json to_json(const PlayerReport& report, const Position& empty_board) {
  Json json;
  for (const Color color : kColors) {
    const auto& [tally, openings, departures] = report.sides[index_of(color)];
    Json& side = json[to_string(color)] = tally_json(tally);
    side["openings"] = lines_json(openings, empty_board);
    side["departures"] = lines_json(departures, empty_board);
  }
  json["reviewed_games"] = report.reviewed_games;
  json["mistakes"] = Json::array();
  for (const auto& [kind, count] : report.mistakes)
    json["mistakes"].push_back({{"kind", kind}, {"count", count}});
  return json;
}

}  // namespace fivefold::book
