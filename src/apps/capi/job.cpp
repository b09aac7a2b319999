#include "capi/job.h"

#include <utility>

#include "capi/boundary.h"
#include "capi/result.h"

namespace fivefold::capi {

Job::Job(const fivefold_limits* given) : limits_(read_options(given, "fivefold_limits")) {
  constexpr double kLongest = 1e9;  // Still fits a clock that counts nanoseconds.
  require_field_within(limits_.seconds, kLongest, "seconds");
  require_field_within(limits_.clock_seconds, kLongest, "clock_seconds");
  require_field_within(limits_.increment_seconds, kLongest, "increment_seconds");
  require_field_within(limits_.depth, api::kDeepest, "depth");
  require_field_within(limits_.lines, FIVEFOLD_MAX_POINTS, "lines");
}

api::Budget Job::budget() const {
  return {if_given(limits_.seconds), if_given(limits_.nodes), if_given(limits_.depth)};
}

void Job::report(Json progress) const {
  if (!wants_progress()) return;
  const fivefold_result lent(std::move(progress));
  limits_.on_progress(&lent, limits_.user_data);
}

}  // namespace fivefold::capi

using namespace fivefold::capi;

fivefold_status fivefold_stop_new(fivefold_stop** stop) {
  return hand_out(stop, [] { return false; });
}

void fivefold_stop_free(fivefold_stop* stop) { delete stop; }

void fivefold_stop_raise(fivefold_stop* stop) {
  if (stop != nullptr) stop->is_raised = true;
}

void fivefold_stop_lower(fivefold_stop* stop) {
  if (stop != nullptr) stop->is_raised = false;
}
