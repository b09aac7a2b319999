#include "study/stakes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

namespace fivefold {
namespace {

struct Finding {
  double chance;
  double win_rate;
  std::optional<WinMethod> forced = std::nullopt;
};

// A win rate drifts further the more lopsided it is, and now and then turns out to be forced.
std::vector<Finding> possible_findings(double win_rate) {
  constexpr double kEvenDrift = 0.3;  // In log-odds.
  constexpr double kDriftByLead = 0.15;
  constexpr double kWidestLead = 3;
  constexpr std::array kChanceOfDrifts{std::pair(0.27, 0.4), std::pair(0.15, 1.0),
                                       std::pair(0.06, 2.0), std::pair(0.02, 4.0)};
  constexpr double kChanceOfForcing = 0.3;

  const double loss_rate = 1 - win_rate;
  std::vector<Finding> findings{{kChanceOfForcing * win_rate * win_rate, 1, WinMethod::kSearch},
                                {kChanceOfForcing * loss_rate * loss_rate, 0, WinMethod::kSearch}};
  const double lead = log_odds_of(win_rate);
  const double drift = kEvenDrift + kDriftByLead * std::min(std::abs(lead), kWidestLead);
  for (const auto& [chance, drifts] : kChanceOfDrifts) {
    for (const int sign : {-1, 1})
      findings.push_back({chance, win_rate_of(lead + sign * drifts * drift)});
  }
  return findings;
}

// From the last move to the first, were that last one's rival worth so much.
std::vector<MoveVerdict> verdicts_with(std::span<const Evidence> moves, const Assessment& rival) {
  std::vector<MoveVerdict> verdicts;
  std::optional<Assessment> next;
  for (std::size_t i = moves.size(); i-- > 0;) {
    Evidence evidence = moves[i];
    evidence.earlier = verdict_on(evidence);
    if (next) {
      evidence.carry_back(*next);
    } else {
      evidence.other = rival;
    }
    verdicts.push_back(verdict_on(evidence));
    next = evidence.best();
  }
  return verdicts;
}

}  // namespace

double verdicts_at_stake(std::span<const Evidence> moves) {
  const std::optional<Assessment>& rival = moves.back().other;
  if (!rival || rival->forced || moves.back().played.is_won()) return 0;

  const std::vector<MoveVerdict> standing = verdicts_with(moves, *rival);
  double at_stake = 0;
  for (const auto& [chance, win_rate, forced] : possible_findings(rival->win_rate)) {
    const std::vector<MoveVerdict> found = verdicts_with(moves, {win_rate, forced, rival->line});
    at_stake += chance * std::inner_product(found.begin(), found.end(), standing.begin(), 0,
                                            std::plus(), std::not_equal_to());
  }
  return at_stake;
}

}  // namespace fivefold
