#include <chrono>

#include "capi/engine.h"
#include "capi/job.h"
#include "capi/position.h"
#include "capi/result.h"
#include "game/notation.h"
#include "proof/verifier.h"
#include "solve/solution.h"

namespace fivefold::capi {
namespace {

constexpr double kSolveSeconds = 60;

SolveOptions solve_options(const Job& job, SolveMode mode) {
  SolveOptions options;
  options.mode = mode;
  options.seconds = if_given(job.limits().seconds);
  options.nodes = if_given(job.limits().nodes);
  options.stop = job.stop();
  if (!options.seconds && !options.nodes && options.stop == nullptr) {
    options.seconds = kSolveSeconds;
  }
  options.on_progress = [&job](const SolveProgress& so_far) {
    job.report({{"move", so_far.move ? Json(to_string(*so_far.move)) : Json()},
                {"nodes", so_far.nodes},
                {"seconds", so_far.seconds}});
  };
  return options;
}

// The verifier has no clock, so its reports of progress serve as one.
Verification verify_within(const Job& job, const Proof& proof) {
  const Clock::time_point start = Clock::now();
  const std::chrono::duration<double> allowed(job.limits().seconds);
  const auto must_stop = [&] {
    return (job.stop() != nullptr && *job.stop()) ||
           (allowed.count() > 0 && Clock::now() - start > allowed);
  };
  std::atomic<bool> stop = must_stop();
  VerifyOptions options;
  options.max_steps = if_given(job.limits().nodes).value_or(options.max_steps);
  options.stop = &stop;
  options.on_progress = [&](std::uint64_t steps) {
    job.report({{"steps", steps}});
    stop = must_stop();
  };
  return verify(proof, options);
}

}  // namespace
}  // namespace fivefold::capi

using namespace fivefold;
using namespace fivefold::capi;

fivefold_status fivefold_solve(fivefold_engine* engine, const fivefold_position* position,
                               const char* mode, const fivefold_limits* limits,
                               fivefold_result** result) {
  return hand_out(result, [&] {
    const Job job(limits);
    const SolveOptions options = solve_options(job, parse_solve_mode(required_text(mode, "mode")));
    const Position board = position_of(position);
    const Solution solution = Lease(engine)->solve(board, options);
    return fivefold_result(to_json(solution), solution.proof ? write_proof(*solution.proof) : "");
  });
}

fivefold_status fivefold_verify(const char* proof, size_t length, const fivefold_limits* limits,
                                fivefold_result** result) {
  return hand_out(result, [&] {
    const Job job(limits);
    const Proof read = read_proof({&required(proof, "proof"), length});
    return to_json(read, verify_within(job, read));
  });
}
