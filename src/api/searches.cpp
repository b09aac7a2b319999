#include "api/searches.h"

#include <algorithm>

#include <nlohmann/json.hpp>
#include "base/error.h"
#include "base/parallel.h"
#include "engine/json.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold::api {
namespace {

std::optional<double> seconds_for(const Caller& caller, const Budget& budget,
                                  std::optional<double> usual) {
  const bool has_limit = budget.seconds || budget.nodes || budget.depth;
  const std::optional<double> seconds = has_limit ? budget.seconds : usual;
  if (!caller.longest_seconds) return seconds;
  return std::min(seconds.value_or(*caller.longest_seconds), *caller.longest_seconds);
}

Limits limits_for(const Caller& caller, const Budget& budget, std::optional<double> usual) {
  Limits limits;
  limits.move_seconds = seconds_for(caller, budget, usual);
  limits.nodes = budget.nodes;
  limits.depth = budget.depth;
  limits.clock_seconds = budget.clock_seconds;
  limits.increment_seconds = budget.increment_seconds;
  limits.stop = caller.stop;
  return limits;
}

SolveOptions solve_options_for(const Caller& caller, const SolveRequest& request, SolveMode mode) {
  check(request, caller.defaults);
  SolveOptions options;
  options.mode = mode;
  options.nodes = request.budget.nodes;
  options.seconds =
      seconds_for(caller, {request.budget.seconds, options.nodes}, caller.defaults.solve_seconds);
  options.stop = caller.stop;
  options.on_progress = request.on_progress;
  options.shortest_by_threats = request.is_shortest;
  return options;
}

}  // namespace

void require_open(const Position& position) {
  require_playable(position.size());
  if (judge(position).result) throw InputError("the game is over");
}

ProvedAnalysis analyze(const Caller& caller, const Position& position, const Budget& budget,
                       int lines, const Observer& observer) {
  require_open(position);
  Limits limits = limits_for(caller, budget, caller.defaults.analysis_seconds);
  limits.lines = lines;
  const Analysis analysis = caller.engine.analyze(position, limits, observer);
  return {analysis, caller.engine.prove(position, analysis, limits)};
}

GameAnalysis analyze(const Caller& caller, const Game& game, const Budget& budget, int lines,
                     const Observer& observer) {
  if (!game.is_in_opening()) return {analyze(caller, game.position(), budget, lines, observer), {}};
  constexpr int kPartsOfBudget = 5;
  const Limits whole = limits_for(caller, budget, caller.defaults.analysis_seconds);
  Limits part = whole;
  if (part.move_seconds) *part.move_seconds /= kPartsOfBudget;
  if (part.nodes) *part.nodes = *part.nodes / kPartsOfBudget + 1;
  part.lines = lines;
  for (const Point point : game.position().size().points()) {
    if (!game.step()->square.allows(point, game.position().size())) part.excluded.push_back(point);
  }
  const Analysis analysis = caller.engine.analyze(game.position(), part, observer);
  return {{analysis, std::vector<bool>(analysis.lines.size())}, caller.engine.advise(game, whole)};
}

Json to_json(const GameAnalysis& analysis) {
  Json json = fivefold::to_json(analysis.lines.analysis, analysis.lines.proved);
  json["action"] = json["best"];
  if (analysis.advice) json.update(fivefold::to_json(*analysis.advice));
  return json;
}

Advice advise(const Caller& caller, const Game& game, std::optional<Level> level,
              const Budget& budget) {
  if (!game.is_in_opening()) throw InputError("the opening is over");
  const Limits limits = limits_for(caller, budget, caller.defaults.move_seconds);
  return level ? caller.engine.choose_actions(game, *level, limits)
               : caller.engine.advise(game, limits);
}

Choice choose_move(const Caller& caller, const Position& position, Level level,
                   const Budget& budget, const Observer& observer) {
  require_open(position);
  const Limits limits = limits_for(caller, budget, caller.defaults.move_seconds);
  return caller.engine.choose_move(position, level, limits, observer);
}

OpeningChoice choose_opening(const Caller& caller, const Game& game, const Budget& budget) {
  require_open(game.position());
  return caller.engine.choose_opening(game,
                                      limits_for(caller, budget, caller.defaults.move_seconds));
}

Balanced balance(const Caller& caller, const Position& position, int count, const Budget& budget) {
  require_open(position);
  const Limits limits = limits_for(caller, budget, caller.defaults.move_seconds);
  return caller.engine.balance(position, count, 0, limits);
}

void check(const SolveRequest& request, const Defaults& defaults) {
  require_playable(request.position.size());
  if (!defaults.solves_finished_games) require_open(request.position);
  if (request.is_shortest && request.mode == SolveMode::kFull) {
    throw InputError("the shortest win is found only in the modes vcf and vct");
  }
  if (!request.first) return;
  request.position.require_empty(*request.first);
  if (!is_legal(request.position, *request.first)) {
    throw InputError(to_string(*request.first) + " is forbidden to Black");
  }
}

Solution solve(const Caller& caller, const SolveRequest& request) {
  const SolveOptions options = solve_options_for(
      caller, request,
      request.mode.value_or(request.is_shortest ? SolveMode::kVct : SolveMode::kFull));
  return request.first ? caller.engine.solve_move(request.position, *request.first, options)
                       : caller.engine.solve(request.position, options);
}

// In full mode a defence must be shown to hold for the rest of the game, which is seldom possible.
// So no program has that as its default.
Defences defences(const Caller& caller, const SolveRequest& request) {
  const std::optional<SolveMode> mode = request.mode ? request.mode : caller.defaults.defence_mode;
  SolveOptions options = solve_options_for(caller, request, mode.value_or(SolveMode::kVcf));
  Defences nearest = caller.engine.defences(request.position, options);
  if (mode || nearest.threat.outcome != Outcome::kNone) return nearest;

  options.mode = SolveMode::kVct;
  if (options.nodes) *options.nodes -= std::min(*options.nodes, nearest.nodes);
  Defences to_threats = caller.engine.defences(request.position, options);
  to_threats.nodes += nearest.nodes;
  return to_threats;
}

FirstMoves first_moves(const Caller& caller, const SolveRequest& request) {
  require_open(request.position);
  SolveOptions options = solve_options_for(caller, request, request.mode.value_or(SolveMode::kVcf));
  FirstMoves by_fours = caller.engine.first_moves(request.position, options);
  if (request.mode || !by_fours.wins.empty() || !by_fours.undecided.empty()) return by_fours;
  options.mode = SolveMode::kVct;
  return caller.engine.first_moves(request.position, options);
}

// The verifier has no clock, so its reports of progress serve as one.
Verification verify(const Proof& proof, const Budget& budget, const std::atomic<bool>* stop,
                    const std::function<void(std::uint64_t)>& on_progress, VerifyOptions options) {
  const Clock::time_point start = Clock::now();
  std::atomic<bool> ends = is_raised(stop);
  options.max_steps = budget.nodes.value_or(options.max_steps);
  options.stop = budget.seconds ? &ends : stop;
  options.on_progress = [&](std::uint64_t steps) {
    if (on_progress) on_progress(steps);
    const std::chrono::duration<double> spent = Clock::now() - start;
    ends = is_raised(stop) || (budget.seconds && spent.count() > *budget.seconds);
  };
  return fivefold::verify(proof, options);
}

void review(const Caller& caller, std::span<ReviewedGame> games, const Budget& budget,
            const std::function<void(const MoveReview&)>& on_move) {
  if (budget.seconds && budget.nodes) throw InputError("a review takes a time or nodes, not both");
  ReviewOptions options{budget.seconds, budget.nodes, caller.engine.resources().threads,
                        caller.engine.model(), caller.stop};
  if (caller.longest_seconds && !budget.nodes) {
    const double usual = default_review_seconds(main_moves(games.front().game).size());
    options.seconds = seconds_for(caller, budget, usual);
  }
  review_games(games, options, [&](std::size_t, const MoveReview& move) { on_move(move); });
  const auto is_done = [](const ReviewedGame& entry) { return entry.review.has_value(); };
  if (std::ranges::any_of(games, is_done)) return;
  const ReviewedGame& first = games.front();
  throw InputError(first.source.empty() ? first.error : first.source + ": " + first.error);
}

book::Growth grow(const Caller& caller, book::Book& book, const Position& position,
                  const Budget& budget,
                  const std::function<void(const book::Growth&)>& on_progress) {
  require_open(position);
  return book::grow(
      book, position,
      {seconds_for(caller, {budget.seconds}, caller.defaults.solve_seconds),
       budget.nodes.value_or(book::GrowOptions::kDefaultNodes), caller.engine.resources().threads,
       caller.engine.model(), caller.stop, on_progress});
}

book::ProofStatus prove(const Caller& caller, book::Book& book, const Position& position,
                        const Budget& budget, book::ProveOptions options) {
  require_open(position);
  options.seconds = seconds_for(caller, {budget.seconds}, caller.defaults.solve_seconds);
  options.nodes = budget.nodes.value_or(options.nodes);
  options.threads = caller.engine.resources().threads;
  options.model = caller.engine.model();
  options.stop = caller.stop;
  return book::prove(book, position, options);
}

PuzzleSet find_puzzles(const Caller& caller, std::span<const SourcedGame> games,
                       PuzzleOptions options, const std::function<void(std::size_t)>& on_game) {
  options.threads = caller.engine.resources().threads;
  options.model = caller.engine.model();
  options.stop = caller.stop;
  return mine_puzzles(games, options, on_game);
}

}  // namespace fivefold::api
