#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "engine/json.h"
#include "game/error.h"
#include "game/notation.h"
#include "server/game_document.h"
#include "server/routes.h"
#include "study/json.h"

// Each route reads its request and takes a seat before it answers, so that a refusal has a status.
namespace fivefold::server {
namespace {

constexpr double kShortestSeconds = 0.001;
constexpr double kDay = 86'400;
constexpr std::int64_t kLargestCount = std::int64_t{1} << 53;
constexpr int kMostLines = 32;
constexpr std::size_t kMostMinedGames = 50;

Position open_position_in(const Fields& fields) {
  Position position = position_in(fields);
  require_playable(position.size());
  if (judge(position).result) throw InputError("the game is over");
  return position;
}

double seconds_in(const Fields& fields, const Api& api, double usual) {
  return std::min(fields.real("time", kShortestSeconds, kDay).value_or(usual),
                  api.settings.longest_search_seconds);
}

std::optional<std::uint64_t> nodes_in(const Fields& fields) {
  return fields.integer("nodes", 1, kLargestCount);
}

Limits limits_in(const Fields& fields, const Api& api) {
  Limits limits;
  limits.move_seconds = seconds_in(fields, api, 1);
  limits.nodes = nodes_in(fields);
  limits.clock_seconds = fields.real("clock", 0, kDay);
  limits.increment_seconds = fields.real("increment", 0, kDay).value_or(0);
  return limits;
}

SolveOptions solve_options_in(const Fields& fields, const Api& api, const char* usual_mode) {
  SolveOptions options;
  options.mode = parse_solve_mode(fields.text("mode").value_or(usual_mode));
  options.seconds = seconds_in(fields, api, 10);
  options.nodes = nodes_in(fields);
  return options;
}

Limits for_client(Limits limits, const Client& client) {
  limits.stop = client.stop;
  return limits;
}

std::shared_ptr<Seat> seeded_seat(const Fields& fields, Api& api) {
  const auto seed = fields.integer("seed", 0, kLargestCount).value_or(std::random_device()());
  std::shared_ptr<Seat> seat = api.engines.take();
  seat->engine.set_seed(seed);
  return seat;
}

// Nothing if the game cannot be read: one damaged file should not spoil the rest.
std::optional<SourcedGame> main_line_of(Api& api, const std::string& id) {
  const std::lock_guard lock(api.record_work);
  try {
    const GameRecord game = api.library.load(id).game;
    return SourcedGame{cut_after(game, main_moves(game).size()), id};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace

Response post_analyze(Api& api, const Request& request) {
  const Fields fields = Fields::parse(request.body);
  const Position position = open_position_in(fields);
  Limits limits = limits_in(fields, api);
  limits.lines = static_cast<int>(fields.integer("lines", 1, kMostLines).value_or(1));
  return job_response([=, seat = api.engines.take()](const Client& client) {
    Observer observer;
    observer.on_iteration = [&](const Analysis& so_far) { client.report(to_json(so_far)); };
    return to_json(seat->engine.analyze(position, for_client(limits, client), observer));
  });
}

Response post_move(Api& api, const Request& request) {
  const Fields fields = Fields::parse(request.body);
  const Position position = open_position_in(fields);
  const Limits limits = limits_in(fields, api);
  const Level level = parse_level(fields.text("level").value_or(to_string(Level())));
  return job_response([=, seat = seeded_seat(fields, api)](const Client& client) {
    const Choice choice = seat->engine.choose_move(position, level, for_client(limits, client));
    return Json{{"move", to_string(choice.move)},
                {"analysis", choice.analysis ? to_json(*choice.analysis) : Json()}};
  });
}

Response post_swap2(Api& api, const Request& request) {
  const Fields fields = Fields::parse(request.body);
  const Position position = open_position_in(fields);
  const Limits limits = limits_in(fields, api);
  return job_response([=, seat = seeded_seat(fields, api)](const Client& client) {
    return Json{
        {"moves", to_json(seat->engine.choose_swap2(position, for_client(limits, client)))}};
  });
}

Response post_solve(Api& api, const Request& request) {
  const Fields fields = Fields::parse(request.body);
  const Position position = open_position_in(fields);
  SolveOptions options = solve_options_in(fields, api, "full");
  std::optional<Point> first;
  if (const auto name = fields.text("first")) {
    first = parse_point(*name);
    if (!is_legal(position, *first)) throw InputError(to_string(*first) + " is not a legal move");
  }
  return job_response([=, seat = api.engines.take()](const Client& client) mutable {
    options.stop = client.stop;
    options.on_progress = [&](const SolveProgress& so_far) {
      client.report({{"nodes", so_far.nodes}, {"seconds", so_far.seconds}});
    };
    const Solution solution = first ? seat->solver.solve_move(position, *first, options)
                                    : seat->solver.solve(position, options);
    Json json = to_json(solution);
    json["proof"] = solution.proof ? Json(write_proof(*solution.proof)) : Json();
    return json;
  });
}

Response post_defences(Api& api, const Request& request) {
  const Fields fields = Fields::parse(request.body);
  const Position position = open_position_in(fields);
  SolveOptions options = solve_options_in(fields, api, "vcf");
  return job_response([=, seat = api.engines.take()](const Client& client) mutable {
    options.stop = client.stop;
    return to_json(seat->solver.defences(position, options));
  });
}

Response post_balance(Api& api, const Request& request) {
  const Fields fields = Fields::parse(request.body);
  const Position position = open_position_in(fields);
  const Limits limits = limits_in(fields, api);
  const auto count = static_cast<int>(fields.integer("count", 1, 3).value_or(1));
  return job_response([=, seat = seeded_seat(fields, api)](const Client& client) {
    const Balanced found = seat->engine.balance(position, count, 0, for_client(limits, client));
    return Json{{"moves", to_json(found.moves)}, {"win_rate", win_rate(found.score)}};
  });
}

Response post_review(Api& api, const Request& request) {
  auto lock = api.lock_records();
  const Fields fields = Fields::parse(request.body, Fields::kGameValues);
  const GameRecord game = game_from(fields.required_object("game"));
  lock.unlock();
  require_playable(game.size);
  const std::size_t moves = main_moves(game).size();
  if (moves == 0) throw InputError("the game has no move to review");
  if (moves > kMostMoves) throw InputError(fmt::format("the game has over {} moves", kMostMoves));
  ReviewOptions options;
  options.seconds = seconds_in(fields, api, default_review_seconds(moves));
  options.threads = api.settings.threads;
  options.model = api.settings.model;
  return job_response([=, seat = api.engines.take()](const Client& client) mutable {
    options.stop = client.stop;
    const auto report = [&](const MoveReview& move) { client.report(to_json(move)); };
    return to_json(ReviewedGame{game, "", review_game(game, options, report)});
  });
}

Response post_puzzles(Api& api, const Request& request) {
  std::vector<std::string> ids = Fields::parse(request.body).texts("games");
  if (ids.empty()) {
    for (const Library::Entry& entry : api.library.list()) ids.push_back(entry.id);
  }
  ids.resize(std::min(ids.size(), kMostMinedGames));
  return job_response([ids, &api, seat = api.engines.take()](const Client& client) {
    std::vector<SourcedGame> games;
    for (const std::string& id : ids) {
      if (auto game = main_line_of(api, id)) games.push_back(std::move(*game));
    }
    PuzzleOptions options;
    options.threads = api.settings.threads;
    options.model = api.settings.model;
    options.stop = client.stop;
    return to_json(mine_puzzles(games, options, [&](std::size_t done) {
      client.report({{"done", done}, {"games", games.size()}});
    }));
  });
}

}  // namespace fivefold::server
