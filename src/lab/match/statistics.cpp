#include "lab/match/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fivefold::lab {

double elo_of(double score) {
  score = std::clamp(score, 0.001, 0.999);
  return 400 * std::log10(score / (1 - score));
}

double score_of(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

int PairResults::pairs() const { return std::accumulate(counts_.begin(), counts_.end(), 0); }

double PairResults::score() const {
  if (pairs() == 0) return 0.5;
  double sum = 0;
  for (int half_points = 0; half_points <= 4; ++half_points) {
    sum += counts_[half_points] * half_points / 4.0;
  }
  return sum / pairs();
}

// One imagined pair at the extremes keeps a few equal results from passing for certainty.
double PairResults::variance() const {
  double sum = 0.25;
  for (int half_points = 0; half_points <= 4; ++half_points) {
    sum += counts_[half_points] * std::pow(half_points / 4.0 - score(), 2);
  }
  return sum / (pairs() + 1);
}

double PairResults::margin() const { return 1.96 * std::sqrt(variance() / std::max(pairs(), 1)); }

double PairResults::log_likelihood_ratio(double low, double high) const {
  const double midpoint = (score_of(low) + score_of(high)) / 2;
  return pairs() * (score_of(high) - score_of(low)) * (score() - midpoint) / variance();
}

std::optional<bool> Sprt::verdict(const PairResults& results) const {
  const double ratio = results.log_likelihood_ratio(low, high);
  return std::abs(ratio) >= kBound ? std::optional(ratio > 0) : std::nullopt;
}

}  // namespace fivefold::lab
