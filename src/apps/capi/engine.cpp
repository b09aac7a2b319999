#include "capi/engine.h"

#include <fmt/core.h>

#include <random>

#include "api/operations.h"
#include "base/error.h"
#include "capi/job.h"
#include "capi/position.h"
#include "capi/result.h"
#include "engine/json.h"

namespace fivefold::capi {
namespace {

Resources resources_of(const fivefold_engine_options& options) {
  constexpr double kLargestTable = std::uint64_t{1} << 36;
  require_field_within(static_cast<double>(options.threads), Resources::kMaxThreads, "threads");
  require_field_within(static_cast<double>(options.table_bytes), kLargestTable, "table_bytes");
  return within_memory({static_cast<int>(options.threads),
                        if_given(options.table_bytes).value_or(Searcher::kDefaultTableBytes),
                        if_given(options.memory_bytes)});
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

Json call(fivefold_engine* engine, const char* operation, const char* request,
          std::optional<std::string_view> file, const fivefold_limits* limits) {
  const Job job(limits);
  const Lease lease(engine);
  const std::string_view name = required_text(operation, "operation");
  return api::call(*engine->service, name,
                   api::request_with_file(name, request == nullptr ? "{}" : request, file), *lease,
                   job.stop(), [&](const Json& progress) { job.report(progress); });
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
    : value(options.network == nullptr ? default_model() : load_model(options.network)) {
  value.set_resources(resources_of(options));
  value.set_seed(options.seed == 0 ? std::random_device()() : options.seed);
  api::Settings settings{.model = value.model(), .threads = value.resources().threads};
  api::keep_data(settings, options.data_folder == nullptr ? "" : options.data_folder,
                 options.book == nullptr ? std::nullopt : std::optional<std::string>(options.book));
  service = std::make_unique<api::Service>(settings);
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
    // A copy, since a callback may play on the caller's.
    const Position board = position_of(position);
    const auto [analysis, proved] =
        api::analyze(job.caller(*Lease(engine)), board, job.budget(),
                     if_given(job.limits().lines).value_or(1), observer_of(job));
    return to_json(analysis, proved);
  });
}

fivefold_status fivefold_choose_move(fivefold_engine* engine, const fivefold_position* position,
                                     int level, const fivefold_limits* limits,
                                     fivefold_point* move) {
  return guarded([&] {
    fivefold_point& answer = required(move, "move");
    const Job job(limits);
    api::Budget budget = job.budget();
    budget.clock_seconds = if_given(job.limits().clock_seconds);
    budget.increment_seconds = job.limits().increment_seconds;
    const Position board = position_of(position);
    const Point point =
        api::choose_move(job.caller(*Lease(engine), budget.clock_seconds.has_value()), board,
                         level_of(level), budget, observer_of(job))
            .move;
    answer = {point.x, point.y};
  });
}

fivefold_status fivefold_call(fivefold_engine* engine, const char* operation, const char* request,
                              const fivefold_limits* limits, fivefold_result** result) {
  return hand_out(result,
                  [&] { return capi::call(engine, operation, request, std::nullopt, limits); });
}

fivefold_status fivefold_call_with_file(fivefold_engine* engine, const char* operation,
                                        const char* request, const void* bytes, size_t length,
                                        const fivefold_limits* limits, fivefold_result** result) {
  return hand_out(result, [&] {
    const std::string_view file(&required(static_cast<const char*>(bytes), "bytes"), length);
    return capi::call(engine, operation, request, file, limits);
  });
}
