#include "capi/engine.h"
#include "capi/job.h"
#include "capi/position.h"
#include "capi/result.h"

using namespace fivefold;
using namespace fivefold::capi;

fivefold_status fivefold_solve(fivefold_engine* engine, const fivefold_position* position,
                               const char* mode, const fivefold_limits* limits,
                               fivefold_result** result) {
  return hand_out(result, [&] {
    const Job job(limits);
    const api::SolveRequest request{
        position_of(position), parse_solve_mode(required_text(mode, "mode")), job.budget(),
        std::nullopt, [&](const SolveProgress& so_far) { job.report(to_json(so_far)); }};
    const Solution solution = api::solve(job.caller(*Lease(engine)), request);
    return fivefold_result(to_json(solution), solution.proof ? write_proof(*solution.proof) : "");
  });
}

fivefold_status fivefold_verify(const char* proof, size_t length, const fivefold_limits* limits,
                                fivefold_result** result) {
  return hand_out(result, [&] {
    const Job job(limits);
    const Proof read = read_proof({&required(proof, "proof"), length});
    const auto on_progress = [&](std::uint64_t steps) { job.report({{"steps", steps}}); };
    return to_json(read, api::verify(read, job.budget(), job.stop(), on_progress));
  });
}
