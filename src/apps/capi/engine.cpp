#include "capi/engine.h"

#include <fmt/core.h>

#include <random>

#include "capi/job.h"
#include "capi/position.h"
#include "capi/result.h"
#include "engine/json.h"
#include "game/error.h"
#include "game/referee.h"

namespace fivefold::capi {
namespace {

constexpr double kAnalysisSeconds = 5;
constexpr double kMoveSeconds = 2;

Resources resources_of(const fivefold_engine_options& options) {
  constexpr double kLargestTable = std::uint64_t{1} << 36;
  require_field_within(static_cast<double>(options.threads), Resources::kMaxThreads, "threads");
  require_field_within(static_cast<double>(options.table_bytes), kLargestTable, "table_bytes");
  return within_memory({static_cast<int>(options.threads),
                        if_given(options.table_bytes).value_or(Searcher::kDefaultTableBytes),
                        if_given(options.memory_bytes)});
}

const Position& game_in_progress(const fivefold_position* position) {
  if (judge(position_of(position)).result) throw InputError("the game is over");
  return position->value;
}

Limits search_limits(const Job& job) {
  Limits limits;
  limits.move_seconds = if_given(job.limits().seconds);
  limits.nodes = if_given(job.limits().nodes);
  limits.depth = if_given(job.limits().depth);
  limits.stop = job.stop();
  return limits;
}

bool has_end(const Limits& limits) {
  return limits.move_seconds || limits.clock_seconds || limits.nodes || limits.depth ||
         limits.stop != nullptr;
}

Observer observer_of(const Job& job) {
  Observer observer;
  if (job.wants_progress()) {
    observer.on_iteration = [&job](const Analysis& so_far) { job.report(to_json(so_far)); };
  }
  return observer;
}

Level level_of(int number) {
  if (number == FIVEFOLD_LEVEL_CLASSIC) return {Level::kClassic};
  if (number >= Level::kWeakest && number <= Level::kStrongest) return {number};
  throw InputError(fmt::format("{} is not a level: use {} to {}, or FIVEFOLD_LEVEL_CLASSIC", number,
                               Level::kWeakest, Level::kStrongest));
}

}  // namespace

Lease::Lease(fivefold_engine* engine) : engine_(required(engine, "engine")) {
  if (engine_.is_busy.exchange(true)) {
    throw CallError(FIVEFOLD_BUSY, "the engine is in another call");
  }
}

}  // namespace fivefold::capi

using namespace fivefold;
using namespace fivefold::capi;

fivefold_engine::fivefold_engine(const fivefold_engine_options& options)
    : model(options.network == nullptr ? default_model() : load_model(options.network)),
      resources(resources_of(options)),
      value(model) {
  value.set_resources(resources);
  value.set_seed(options.seed == 0 ? std::random_device()() : options.seed);
}

fivefold_status fivefold_engine_new(const fivefold_engine_options* options,
                                    fivefold_engine** engine) {
  return hand_out(engine, [&] { return read_options(options, "fivefold_engine_options"); });
}

void fivefold_engine_free(fivefold_engine* engine) { delete engine; }

fivefold_status fivefold_engine_clear(fivefold_engine* engine) {
  return guarded([&] { Lease(engine)->clear(); });
}

fivefold_status fivefold_analyze(fivefold_engine* engine, const fivefold_position* position,
                                 const fivefold_limits* limits, fivefold_result** result) {
  return hand_out(result, [&] {
    const Job job(limits);
    Limits chosen = search_limits(job);
    chosen.lines = if_given(job.limits().lines).value_or(1);
    if (!has_end(chosen)) chosen.move_seconds = kAnalysisSeconds;
    // A copy, since a callback may play on the caller's.
    const Position board = game_in_progress(position);
    const Lease lease(engine);
    const Analysis analysis = lease->analyze(board, chosen, observer_of(job));
    return to_json(analysis, lease->prove(board, analysis, chosen));
  });
}

fivefold_status fivefold_choose_move(fivefold_engine* engine, const fivefold_position* position,
                                     int level, const fivefold_limits* limits,
                                     fivefold_point* move) {
  return guarded([&] {
    fivefold_point& answer = required(move, "move");
    const Job job(limits);
    Limits chosen = search_limits(job);
    chosen.clock_seconds = if_given(job.limits().clock_seconds);
    chosen.increment_seconds = job.limits().increment_seconds;
    if (!has_end(chosen)) chosen.move_seconds = kMoveSeconds;
    const Position board = game_in_progress(position);
    const Point point =
        Lease(engine)->choose_move(board, level_of(level), chosen, observer_of(job)).move;
    answer = {point.x, point.y};
  });
}
