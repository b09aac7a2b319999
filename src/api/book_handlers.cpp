#include <nlohmann/json.hpp>

#include "api/game_document.h"
#include "api/handlers.h"
#include "base/error.h"
#include "book/exporting.h"
#include "book/json.h"
#include "book/values.h"
#include "game/json.h"
#include "game/notation.h"
#include "record/json.h"
#include "study/proof_lines.h"

namespace fivefold::api {
namespace {

constexpr std::int64_t kBookGamesAtOnce = 50;

// For the requests that name a book, and no position in it.
Position board_in(const Fields& request) {
  return Position(parse_size(request.text("size").value_or("15")),
                  parse_rule(request.text("rule").value_or("freestyle")));
}

book::Adder adder_for(const Service& service, const Fields& request) {
  return book::Adder([&shelf = service.books(), board = board_in(request),
                      is_named = request.text("rule").has_value()](const Position& first) {
    return shelf.to_write(is_named ? board : first);
  });
}

}  // namespace

Json add_to_book(Service& service, const Fields& request) {
  book::Adder adder = adder_for(service, request);
  const std::optional<std::string> bytes = request.bytes("bytes");
  ReadOptions options;
  options.encoding = request.text("encoding");
  const bool is_read = adder.add_file(bytes ? *bytes : request.required_text("text"),
                                      request.text("name").value_or("the record"), options);
  const book::Added added = adder.finish();
  if (!is_read) throw InputError(added.warnings.back());
  return to_json(added);
}

Json add_saved_games(Service& service, const Fields& request) {
  book::Adder adder = adder_for(service, request);
  for (const GameStore::Entry& entry : service.store().list()) {
    std::vector<GameRecord> games;
    try {
      const std::lock_guard lock(service.record_work);
      games.push_back(service.store().load(entry.id).game);
    } catch (const std::runtime_error&) {
      continue;  // The list of games shows what is wrong with it.
    }
    // One that is still being played would count again with each move.
    if (games.front().result) adder.add_records(games);
  }
  return to_json(adder.finish());
}

Json show_book(Service& service, const Fields& request) {
  const Position position = position_in(request);
  return to_json(
      explore(*service.books().to_read(position), position, request.text("player").value_or("")));
}

Json list_book_games(Service& service, const Fields& request) {
  const Position position = position_in(request);
  const std::unique_ptr<book::Book> book = service.books().to_read(position);
  const std::vector<std::int64_t> ids =
      games_at(*book, position, request.text("player").value_or(""));
  const std::int64_t skip = request.integer("skip", 0, kLargestCount).value_or(0);
  Json games = Json::array();
  for (std::int64_t i = skip; i < std::min<std::int64_t>(skip + kBookGamesAtOnce, std::ssize(ids));
       ++i) {
    const std::int64_t id = ids[ids.size() - 1 - i];
    games.push_back({{"id", id}});
    games.back().update(fivefold::to_json(book::load_game(*book, id)));
  }
  return {{"total", ids.size()}, {"games", games}};
}

Json load_book_game(Service& service, const Fields& request) {
  const std::int64_t id = request.integer("game", 1, kLargestCount).value_or(0);
  return {{"game", document_of(book::load_game(*service.books().to_read(board_in(request)), id))}};
}

Json comment_in_book(Service& service, const Fields& request) {
  const Position position = position_in(request);
  replace_comment(*service.books().to_write(position), position, request.required_text("comment"));
  return Json::object();
}

Json report_on_player(Service& service, const Fields& request) {
  const Position board = board_in(request);
  return to_json(report_on(*service.books().to_read(board), request.required_text("player")),
                 board);
}

Json export_from_book(Service& service, const Fields& request) {
  const Position position = position_in(request);
  const std::string format = request.required_text("format");
  return written_json(export_book(*service.books().to_read(position), position, format),
                      format != "sgf");
}

Job plan_growth(Service& service, const Fields& request) {
  const Position position = position_in(request);
  require_open(position);
  const std::shared_ptr book = service.books().to_write(position);
  return [=, budget = budget_in(request)](const Caller& caller, const Report& report) {
    return to_json(grow(caller, *book, position, budget,
                        [&](const book::Growth& so_far) { report(to_json(so_far)); }));
  };
}

Job plan_proving(Service& service, const Fields& request) {
  const Position position = position_in(request);
  require_open(position);
  const std::shared_ptr book = service.books().to_write(position);
  return [=, budget = budget_in(request)](const Caller& caller, const Report& report) {
    book::ProveOptions options;
    options.wants_proof = true;
    options.on_progress = [&](const book::ProofStatus& so_far) { report(to_json(so_far)); };
    book::ProofStatus status = prove(caller, *book, position, budget, options);
    Json json = to_json(status);
    json["proof"] = status.proof ? Json(write_proof(*status.proof)) : Json();
    json["line"] = fivefold::to_json(
        status.proof ? main_line_of(ProofPlay(std::move(*status.proof))) : std::vector<Point>());
    return json;
  };
}

}  // namespace fivefold::api
