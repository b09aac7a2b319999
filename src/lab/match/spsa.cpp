#include "lab/match/spsa.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "base/parallel.h"

namespace fivefold::lab {
namespace {

constexpr double kNudge = 0.15;  // Of a parameter's range.

// `places` are from 0 at the low end of each range to 1 at the high end.
SearchSettings settings_at(const TuneOptions& options, const std::vector<double>& places,
                           const std::vector<double>& signs, double nudge) {
  SearchSettings settings = options.start;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Tunable& tunable = options.tuned[i];
    const double place = std::clamp(places[i] + signs[i] * nudge, 0.0, 1.0);
    settings.tunables.*tunable.member =
        static_cast<int>(std::lround(std::lerp(tunable.low, tunable.high, place)));
  }
  return settings;
}

}  // namespace

Tunables tune(const TuneOptions& options,
              const std::function<void(int, const Tunables&)>& on_step) {
  const MatchOptions& match = options.match;
  std::vector<double> places;
  for (const Tunable& tunable : options.tuned) {
    places.push_back(static_cast<double>(options.start.tunables.*tunable.member - tunable.low) /
                     (tunable.high - tunable.low));
  }
  Tunables tuned = options.start.tunables;
  int finished = 0;
  std::mutex mutex;
  for_each_in_parallel(match.pairs, match.threads, [&](int pair, int) {
    std::unique_lock lock(mutex);
    if (is_raised(match.stop)) return false;
    Random random(scramble(match.seed + 1) + pair);
    std::vector<double> signs(places.size());
    for (double& sign : signs) sign = random.chance(0.5) ? 1 : -1;
    const auto plus = make_search_player(settings_at(options, places, signs, kNudge));
    const auto minus = make_search_player(settings_at(options, places, signs, -kNudge));
    lock.unlock();

    const Opening opening = opening_of_pair(match, pair);
    double lead = -1;
    for (const Color color : kColors) {
      lead += play_game(match.rules, opening, {plus.get(), minus.get()}, color).half_points() / 2.0;
    }

    lock.lock();
    // Steps shrink to a quarter, so that the values settle.
    const double rate = options.rate * (1.6 - 1.2 * pair / match.pairs);
    for (std::size_t i = 0; i < places.size(); ++i) {
      places[i] = std::clamp(places[i] + rate * lead * signs[i], 0.0, 1.0);
    }
    tuned = settings_at(options, places, signs, 0).tunables;
    if (on_step) on_step(++finished, tuned);
    return true;
  });
  return tuned;
}

}  // namespace fivefold::lab
