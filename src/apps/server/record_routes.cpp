#include <nlohmann/json.hpp>

#include "common/arguments.h"
#include "game/error.h"
#include "game/notation.h"
#include "record/json.h"
#include "server/embedded.h"
#include "server/game_document.h"
#include "server/routes.h"
#include "study/puzzles.h"

namespace fivefold::server {
namespace {

constexpr std::size_t kListedAtOnce = 200;

std::string id_in(const Request& request) { return request.path.substr(kGamePath.size()); }

Arguments query_of(const Request& request) {
  Arguments query;
  for (const auto& [name, value] : request.query) query.add(name, value);
  return query;
}

Json summary_of(const Library& library, const Library::Entry& entry) {
  Json json = {{"id", entry.id},
               {"modified", std::chrono::system_clock::to_time_t(entry.modified)}};
  try {
    json.update(to_json(library.load(entry.id).game));
  } catch (const std::runtime_error& error) {
    json["error"] = error.what();
  }
  return json;
}

}  // namespace

Response get_games(Api& api, const Request& request) {
  const std::size_t skipped = query_of(request).count("skip").value_or(0);
  const auto lock = api.lock_records();
  const std::vector<Library::Entry> entries = api.library.list();
  Json games = Json::array();
  for (std::size_t i = skipped; i < entries.size() && games.size() < kListedAtOnce; ++i) {
    games.push_back(summary_of(api.library, entries[i]));
  }
  return json_response(
      {{"folder", api.library.folder().string()}, {"total", entries.size()}, {"games", games}});
}

Response get_game(Api& api, const Request& request) {
  const auto lock = api.lock_records();
  const Library::Saved saved = api.library.load(id_in(request));
  return json_response({{"revision", saved.revision}, {"game", document_of(saved.game)}});
}

Response put_game(Api& api, const Request& request) {
  const auto lock = api.lock_records();
  const Fields fields = Fields::parse(request.body, Fields::kGameValues);
  const GameRecord game = game_from(fields.required_object("game"));
  const std::string revision = api.library.save(id_in(request), game, fields.text("revision"));
  return json_response({{"revision", revision}});
}

Response delete_game(Api& api, const Request& request) {
  api.library.remove(id_in(request));
  return json_response(Json::object());
}

Response post_import(Api& api, const Request& request) {
  const Arguments query = query_of(request);
  ReadOptions options;
  if (const auto rule = query.text("rule")) options.rule = parse_rule(*rule);
  if (const auto size = query.text("size")) options.size = parse_size(*size);
  options.encoding = query.text("encoding");

  const auto lock = api.lock_records();
  RecordFile file = read_record(request.body, query.text("name").value_or("the record"), options);
  const auto total = static_cast<int>(file.games.size());
  Json game = document_of(file.games[query.integer("game", 1, total).value_or(1) - 1]);
  const auto skipped = static_cast<std::ptrdiff_t>(query.count("skip", 0, total).value_or(0));
  file.games.erase(file.games.begin(), file.games.begin() + skipped);
  if (file.games.size() > kListedAtOnce) file.games.resize(kListedAtOnce);
  Json json = to_json(file);
  json["total"] = total;
  json["game"] = std::move(game);
  return json_response(json);
}

Response post_export(Api& api, const Request& request) {
  const auto lock = api.lock_records();
  const Fields fields = Fields::parse(request.body, Fields::kGameValues);
  const GameRecord game = game_from(fields.required_object("game"));
  WrittenRecord written =
      write_record({&game, 1}, parse_written_format(fields.required_text("format")));
  std::string losses;
  for (const std::string& loss : written.losses) losses += (losses.empty() ? "" : "; ") + loss;
  Response response{Status::kOk, "application/octet-stream", std::move(written.bytes)};
  if (!losses.empty()) response.headers["Fivefold-Losses"] = losses;
  return response;
}

Response get_puzzles(Api&, const Request&) {
  const RecordFile file =
      read_record_as(RecordFormat::kSgf, embedded_file("starter.sgf"), "starter");
  Json puzzles = Json::array();
  for (const GameRecord& game : file.games) {
    const Position position = position_after(game, 0);
    std::vector<Point> line;
    for (const RecordedMove& move : main_moves(game)) line.push_back(move.point);
    puzzles.push_back({{"position", to_json(position)},
                       {"difficulty", difficulty_of(position, line)},
                       {"line", to_json(line)}});
  }
  return json_response({{"puzzles", puzzles}});
}

}  // namespace fivefold::server
