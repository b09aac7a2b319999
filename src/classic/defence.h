#pragma once

#include <array>
#include <vector>

#include "classic/prospects.h"

// Stage 12: where to meet the enemy's fives and forks.
namespace fivefold::classic {

// How many points there are of each threat.
class ThreatCounts {
 public:
  [[nodiscard]] int& operator[](Threat threat) { return counts_[static_cast<int>(threat)]; }
  [[nodiscard]] int operator[](Threat threat) const { return counts_[static_cast<int>(threat)]; }

 private:
  std::array<int, static_cast<int>(Threat::kWin) + 1> counts_{};
};

// The enemy's fives and forks, and which of them a stone of the side to move would leave.
class Danger {
 public:
  // The position must outlive this.
  Danger(const Position& position, const Prospects& enemy);

  [[nodiscard]] const ThreatCounts& now() const { return now_; }
  [[nodiscard]] ThreatCounts after(Point move) const;

 private:
  [[nodiscard]] bool breaks(Point move, const Window& window) const;

  const Position& position_;
  std::vector<Point> points_;
  std::vector<Window> windows_;  // Those that make the threats at points_.
  ThreatCounts now_;
};

// Whether a point is on the board, and not on its outermost lines.
[[nodiscard]] constexpr bool is_inner(Size size, Point point) {
  return size.contains(point - Point{1, 1}) && size.contains(point + Point{1, 1});
}

// Pixoria's comparison of a three's ends, by the 3x3 block around each. More is better.
struct Neighbourhood {
  int enemy_stones = 0;
  int enemy_flags = 0;
  int graded_points = 0;
};

[[nodiscard]] Neighbourhood neighbourhood_of(const Position& position, Point point,
                                             const ThreatMap& own, const ThreatMap& enemy);

}  // namespace fivefold::classic
