#include "lab/selfplay/calibration.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace fivefold::lab {

void Calibration::add(const TrainingGame& game) {
  if (game.cut_short) return;
  for (std::size_t i = game.moves.size(); i-- > 0 && game.moves[i].played == game.moves[i].best;) {
    if (is_decided(game.moves[i].score)) continue;
    const Color mover = kColors[(game.opening.size() + i) % 2];
    Tally& tally = by_score_[game.moves[i].score];
    ++tally.positions;
    tally.points += points_for(mover, game.result);
  }
}

double Calibration::best_scale() const {
  if (by_score_.empty())
    throw InputError("no game that was played to its end holds an undecided position");
  // The likelihood has one peak, so halving finds where its slope is zero.
  double low = 10;
  double high = 10000;
  while (high - low > 0.01) {
    const double scale = (low + high) / 2;
    double overconfidence = 0;
    for (const auto& [score, tally] : by_score_) {
      const double expected = static_cast<double>(tally.positions) * logistic(score / scale);
      overconfidence += score * (expected - tally.points);
    }
    (overconfidence > 0 ? low : high) = scale;
  }
  return low;
}

std::vector<Calibration::Band> Calibration::bands() const {
  std::vector<Band> bands(10);
  for (const auto& [score, tally] : by_score_) {
    Band& band = bands[std::min(static_cast<int>(10 * win_rate(score)), 9)];
    band.positions += tally.positions;
    band.predicted += static_cast<double>(tally.positions) * win_rate(score);
    band.actual += tally.points;
  }
  std::erase_if(bands, [](const Band& band) { return band.positions == 0; });
  for (Band& band : bands) {
    band.predicted /= static_cast<double>(band.positions);
    band.actual /= static_cast<double>(band.positions);
  }
  return bands;
}

}  // namespace fivefold::lab
