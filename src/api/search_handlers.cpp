#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "api/game_document.h"
#include "api/handlers.h"
#include "api/refusal.h"
#include "base/error.h"
#include "base/parallel.h"
#include "book/values.h"
#include "engine/benchmark.h"
#include "engine/json.h"
#include "game/notation.h"
#include "study/json.h"

// Each reads and checks its request before it makes the job, so that a refusal comes at once.
namespace fivefold::api {
namespace {

constexpr double kShortestSeconds = 0.001;
constexpr double kDay = 86'400;
constexpr int kMostJsonLines = 32;
constexpr std::size_t kMostMinedGames = 50;

Position open_position_in(const Fields& request) {
  Position position = position_in(request);
  require_open(position);
  return position;
}

// The engine gets its own seed back, since its owner may have chosen that.
Job seeded(const Fields& request, Job job, bool is_varied = false) {
  const std::uint64_t seed =
      request.integer("seed", 0, kLargestCount).value_or(std::random_device()());
  return [seed, is_varied, job = std::move(job)](const Caller& caller, const Report& report) {
    const auto restore = [own = caller.engine.seed(),
                          was_varied = caller.engine.is_varied()](Engine* engine) {
      engine->set_seed(own);
      engine->set_varied(was_varied);
    };
    const std::unique_ptr<Engine, decltype(restore)> borrowed(&caller.engine, restore);
    borrowed->set_seed(seed);
    borrowed->set_varied(is_varied);
    return job(caller, report);
  };
}

SolveRequest solve_request_in(const Service& service, const Fields& fields) {
  SolveRequest request{position_in(fields), std::nullopt, budget_in(fields)};
  if (const auto mode = fields.text("mode")) request.mode = parse_solve_mode(*mode);
  request.is_shortest = fields.boolean("shortest").value_or(false);
  check(request, service.settings.defaults);
  return request;
}

// Null unless the request's result is to be kept in the book.
const BookShelf* keeper_for(const Service& service, const Fields& request) {
  return request.boolean("keep").value_or(false) ? &service.books() : nullptr;
}

// Nothing if the game cannot be read: one damaged file should not spoil the rest.
std::optional<SourcedGame> main_line_of(Service& service, const std::string& id) {
  const std::lock_guard lock(service.record_work);
  try {
    const GameRecord game = service.store().load(id).game;
    return SourcedGame{cut_after(game, main_moves(game).size()), id};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace

Budget budget_in(const Fields& request) {
  return {request.real("time", kShortestSeconds, kDay), request.integer("nodes", 1, kLargestCount),
          request.integer("depth", 1, kDeepest), request.real("clock", 0, kDay),
          request.real("increment", 0, kDay).value_or(0)};
}

Job plan_analyze(Service& service, const Fields& request) {
  const Game game = game_in(request);
  require_open(game.position());
  const Budget budget = budget_in(request);
  const auto lines = static_cast<int>(request.integer("lines", 1, kMostJsonLines).value_or(1));
  const BookShelf* shelf = keeper_for(service, request);
  return [=](const Caller& caller, const Report& report) {
    Observer observer;
    observer.on_iteration = [&](const Analysis& so_far) { report(to_json(so_far)); };
    const GameAnalysis found = analyze(caller, game, budget, lines, observer);
    // A search that was given up sooner is not worth a place.
    constexpr double kLeastKeptSeconds = 1.5;
    const Analysis& analysis = found.lines.analysis;
    const bool is_worth_keeping = !is_raised(caller.stop) || analysis.seconds >= kLeastKeptSeconds;
    if (shelf != nullptr && !game.is_in_opening() && is_worth_keeping) {
      keep_analysis(*shelf->to_write(game.position()), game.position(), analysis);
    }
    return to_json(found);
  };
}

Job plan_move(Service& /*service*/, const Fields& request) {
  const Position position = open_position_in(request);
  const Budget budget = budget_in(request);
  const Level level = parse_level(request.text("level").value_or(to_string(Level())));
  // A limit of nodes or depth asks for an answer that can be repeated.
  const bool is_varied = request.boolean("vary").value_or(!budget.nodes && !budget.depth);
  const Job job = [=](const Caller& caller, const Report&) {
    const Choice choice = choose_move(caller, position, level, budget);
    return Json{{"move", to_string(choice.move)},
                {"analysis", choice.analysis ? to_json(*choice.analysis) : Json()}};
  };
  return seeded(request, job, is_varied);
}

Job plan_advise(Service& /*service*/, const Fields& request) {
  const Game game = game_in(request);
  require_open(game.position());
  if (!game.is_in_opening()) throw InputError("the opening is over");
  const Budget budget = budget_in(request);
  std::optional<Level> level;
  if (const auto name = request.text("level")) level = parse_level(*name);
  return seeded(request, [=](const Caller& caller, const Report&) {
    return to_json(advise(caller, game, level, budget));
  });
}

Job plan_swap2(Service& /*service*/, const Fields& request) {
  const Game game = Game::in_swap2(open_position_in(request));
  const Budget budget = budget_in(request);
  return seeded(request, [=](const Caller& caller, const Report&) {
    const auto [color, moves] = choose_opening(caller, game, budget);
    return Json{{"moves", to_json(moves)}, {"color", color ? Json(to_string(*color)) : Json()}};
  });
}

Job plan_balance(Service& /*service*/, const Fields& request) {
  const Position position = open_position_in(request);
  const Budget budget = budget_in(request);
  const auto count = static_cast<int>(request.integer("count", 1, 3).value_or(1));
  return seeded(request, [=](const Caller& caller, const Report&) {
    const Balanced found = balance(caller, position, count, budget);
    return Json{{"moves", to_json(found.moves)}, {"win_rate", win_rate(found.score)}};
  });
}

Job plan_solve(Service& service, const Fields& fields) {
  SolveRequest request = solve_request_in(service, fields);
  if (const auto name = fields.text("first")) request.first = parse_point(*name);
  check(request, service.settings.defaults);
  const BookShelf* shelf = request.first ? nullptr : keeper_for(service, fields);
  return [=](const Caller& caller, const Report& report) mutable {
    request.on_progress = [&](const SolveProgress& so_far) { report(to_json(so_far)); };
    const Solution solution = solve(caller, request);
    if (shelf != nullptr && solution.proof)
      keep_proof(*shelf->to_write(request.position), request.position, solution);
    Json json = to_json(solution);
    json["proof"] = solution.proof ? Json(write_proof(*solution.proof)) : Json();
    return json;
  };
}

Job plan_defences(Service& service, const Fields& fields) {
  return [request = solve_request_in(service, fields)](const Caller& caller, const Report&) {
    return to_json(defences(caller, request));
  };
}

Job plan_solutions(Service& service, const Fields& fields) {
  const SolveRequest request = solve_request_in(service, fields);
  require_open(request.position);
  return [=](const Caller& caller, const Report&) { return to_json(first_moves(caller, request)); };
}

Job plan_verify(Service& service, const Fields& request) {
  return [play = service.proof_in(request), budget = budget_in(request)](const Caller& caller,
                                                                         const Report& report) {
    const auto on_progress = [&](std::uint64_t steps) { report({{"steps", steps}}); };
    VerifyOptions options;
    options.threads = caller.engine.resources().threads;
    return to_json(play.proof(), verify(play.proof(), budget, caller.stop, on_progress, options));
  };
}

Job plan_review(Service& /*service*/, const Fields& request) {
  const GameRecord game = game_from(request.required_object("game"));
  require_playable(game.size);
  const std::size_t moves = main_moves(game).size();
  if (moves == 0) throw InputError("the game has no move to review");
  if (moves > kMostMoves) throw InputError(fmt::format("the game has over {} moves", kMostMoves));
  Budget budget = budget_in(request);
  if (budget.seconds) budget.nodes.reset();
  return [=](const Caller& caller, const Report& report) {
    ReviewedGame entry{game, ""};
    review(caller, {&entry, 1}, budget, [&](const MoveReview& move) { report(to_json(move)); });
    return to_json(entry);
  };
}

Job plan_puzzles(Service& service, const Fields& request) {
  const GameStore& store = service.store();
  std::vector<std::string> ids = request.texts("games");
  if (ids.size() > kMostMinedGames) {
    throw InputError(fmt::format("'games' must be at most {} IDs", kMostMinedGames));
  }
  for (const std::string& id : ids) {
    if (store.revision(id)) continue;
    throw Refusal(Refusal::Cause::kNotFound, fmt::format("there is no game '{}'", id));
  }
  if (ids.empty()) {
    for (const GameStore::Entry& entry : store.list()) ids.push_back(entry.id);
  }
  ids.resize(std::min(ids.size(), kMostMinedGames));
  return [ids, &service](const Caller& caller, const Report& report) {
    std::vector<SourcedGame> games;
    for (const std::string& id : ids) {
      if (auto game = main_line_of(service, id)) games.push_back(std::move(*game));
    }
    PuzzleOptions options;
    options.is_easiest_first = true;
    return to_json(find_puzzles(caller, games, options, [&](std::size_t done) {
      report({{"done", done}, {"games", games.size()}});
    }));
  };
}

Job plan_benchmark(Service& /*service*/, const Fields& request) {
  constexpr std::int64_t kMostNodes = 100'000'000;
  const std::uint64_t nodes =
      request.integer("nodes", 1, kMostNodes).value_or(BenchmarkOptions().nodes);
  return [=](const Caller& caller, const Report&) {
    return to_json(run_benchmark(caller.engine.model(),
                                 {caller.engine.resources().threads, nodes, caller.stop}));
  };
}

}  // namespace fivefold::api
