#pragma once

#include <array>
#include <optional>

namespace fivefold::lab {

// The rating difference at which this share of the points is expected, and the reverse.
[[nodiscard]] double elo_of(double score);
[[nodiscard]] double score_of(double elo);

// Results of pairs of games. The two games of an opening are one sample, since an uneven opening
// decides both.
class PairResults {
 public:
  // The first player's points in a pair, doubled: 0 to 4.
  void add(int half_points) { ++counts_[half_points]; }

  [[nodiscard]] int pairs() const;
  [[nodiscard]] double score() const;
  // Half the width of the score's 95% interval.
  [[nodiscard]] double margin() const;
  // For a difference of `high` Elo against one of `low`, in the normal approximation.
  [[nodiscard]] double log_likelihood_ratio(double low, double high) const;

 private:
  [[nodiscard]] double variance() const;

  std::array<int, 5> counts_{};
};

// Wald's sequential test between two rating differences, wrong 5% of the time either way.
struct Sprt {
  static constexpr double kBound = 2.9444;  // ln(0.95 / 0.05)

  double low = 0;
  double high = 20;

  // True for `high`, false for `low`, nothing while undecided.
  [[nodiscard]] std::optional<bool> verdict(const PairResults& results) const;
};

}  // namespace fivefold::lab
