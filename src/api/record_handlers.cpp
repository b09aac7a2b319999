#include <nlohmann/json.hpp>

#include "api/game_document.h"
#include "api/handlers.h"
#include "base/error.h"
#include "game/notation.h"
#include "record/json.h"

namespace fivefold {
std::string_view api_file(std::string_view name);  // From fivefold_embed.
}

namespace fivefold::api {
namespace {

constexpr std::size_t kListedAtOnce = 200;

Json summary_of(const GameStore& store, const GameStore::Entry& entry) {
  Json json = {{"id", entry.id},
               {"modified", std::chrono::system_clock::to_time_t(entry.modified)}};
  try {
    const GameOutline outline = store.outline(entry.id);
    json.update(to_json(outline.main_line));
    json["tree_moves"] = outline.tree_moves;
  } catch (const std::runtime_error& error) {
    json["error"] = error.what();
  }
  return json;
}

}  // namespace

Json list_games(Service& service, const Fields& request) {
  const GameStore& store = service.store();
  const std::vector<GameStore::Entry> entries = store.list();
  Json games = Json::array();
  for (std::size_t i = request.integer("skip", 0, kLargestCount).value_or(0);
       i < entries.size() && games.size() < kListedAtOnce; ++i) {
    games.push_back(summary_of(store, entries[i]));
  }
  return {{"folder", store.place()}, {"total", entries.size()}, {"games", games}};
}

Json load_game(Service& service, const Fields& request) {
  const GameStore::Saved saved = service.store().load(request.required_text("name"));
  return {{"revision", saved.revision}, {"game", document_of(saved.game)}};
}

Json save_game(Service& service, const Fields& request) {
  const GameRecord game = game_from(request.required_object("game"));
  return {{"revision",
           service.store().save(request.required_text("name"), game, request.text("revision"))}};
}

Json delete_game(Service& service, const Fields& request) {
  service.store().remove(request.required_text("name"));
  return Json::object();
}

Json restore_game(Service& service, const Fields& request) {
  service.store().restore(request.required_text("name"));
  return Json::object();
}

Json export_games(Service& service, const Fields& /*request*/) {
  WrittenRecord written;
  for (const GameStore::Entry& entry : service.store().list()) {
    try {
      written.bytes += service.store().text(entry.id);
    } catch (const InputError&) {
      written.losses.push_back("a file that cannot be read");
    }
  }
  return written_json(written, false);
}

Json tell_revision(Service& service, const Fields& request) {
  const std::optional<std::string> revision =
      service.store().revision(request.required_text("name"));
  return {{"revision", revision ? Json(*revision) : Json()}};
}

Json answer_import(Service& /*service*/, const Fields& request) {
  ReadOptions options;
  if (const auto rule = request.text("rule")) options.rule = parse_rule(*rule);
  if (const auto size = request.text("size")) options.size = parse_size(*size);
  options.encoding = request.text("encoding");

  const std::optional<std::string> bytes = request.bytes("bytes");
  RecordFile file = read_record(bytes ? *bytes : request.required_text("text"),
                                request.text("name").value_or("the record"), options);
  const std::ptrdiff_t total = std::ssize(file.games);
  Json game = document_of(file.games[request.integer("game", 1, total).value_or(1) - 1]);
  Json all = Json::array();
  if (request.boolean("all") == true)
    std::ranges::transform(file.games, std::back_inserter(all), document_of);
  const auto first = file.games.begin();
  file.games.erase(first, first + request.integer("skip", 0, total).value_or(0));
  if (file.games.size() > kListedAtOnce) file.games.resize(kListedAtOnce);
  Json json = to_json(file);
  json["total"] = total;
  json["game"] = std::move(game);
  if (!all.empty()) json["all"] = std::move(all);
  return json;
}

Json answer_export(Service& /*service*/, const Fields& request) {
  const bool is_position = !request.object("game") && request.object("position");
  const GameRecord game =
      is_position ? record_of(position_in(request)) : game_from(request.required_object("game"));
  const RecordFormat format = parse_written_format(request.required_text("format"));
  return written_json(write_record({&game, 1}, format), format == RecordFormat::kRenLib);
}

Json written_json(const WrittenRecord& written, bool is_binary) {
  const std::string& bytes = written.bytes;
  if (!is_binary) return {{"text", bytes}, {"losses", written.losses}};
  return {{"bytes", std::vector<std::uint8_t>(bytes.begin(), bytes.end())},
          {"losses", written.losses}};
}

Json answer_starter_puzzles(Service& /*service*/, const Fields& /*request*/) {
  const RecordFile file = read_record_as(RecordFormat::kSgf, api_file("starter.sgf"), "starter");
  Json puzzles = Json::array();
  for (const GameRecord& game : file.games) {
    const Position position = position_after(game, 0);
    std::vector<Point> line;
    for (const RecordedMove& move : main_moves(game)) line.push_back(move.point);
    puzzles.push_back({{"position", to_json(position)},
                       {"difficulty", difficulty_of(position, line)},
                       {"line", to_json(line)}});
  }
  return {{"puzzles", puzzles}};
}

}  // namespace fivefold::api
