#include "classic/defence.h"

#include <algorithm>

namespace fivefold::classic {

Danger::Danger(const Position& position, const Prospects& enemy) : position_(position) {
  for (const Window& window : enemy.threat_windows()) {
    bool is_needed = false;
    for (const Point point : window.body()) {
      if (!is_fork_or_five(enemy[point].threat())) continue;
      is_needed = true;
      if (std::find(points_.begin(), points_.end(), point) == points_.end())
        points_.push_back(point);
    }
    if (is_needed) windows_.push_back(window);
  }
  for (const Point point : points_) ++now_[enemy[point].threat()];
}

bool Danger::breaks(Point move, const Window& window) const {
  if (window.points().contains(move)) return true;
  if (!is_caro(position_.rule()) || !window.is_five()) return false;
  // In Caro, a second cap spoils a five from outside.
  const Point before = window.first - window.step();
  const Point after = window.last() + window.step();
  const Stone cap = stone_of(position_.turn());
  return (move == before && position_.at(after) == cap) ||
         (move == after && position_.at(before) == cap);
}

ThreatCounts Danger::after(Point move) const {
  const auto is_broken = [&](const Window& window) { return breaks(move, window); };
  if (std::none_of(windows_.begin(), windows_.end(), is_broken)) return now_;

  std::vector<Window> left = windows_;
  std::erase_if(left, is_broken);
  const PointMap<PerDirection> attacks = attack_values(position_, left);
  ThreatCounts counts;
  for (const Point point : points_) ++counts[threat_of(total(attacks[point]))];
  return counts;
}

Neighbourhood neighbourhood_of(const Position& position, Point point, const ThreatMap& own,
                               const ThreatMap& enemy) {
  Neighbourhood block;
  for (const Point row_start : Stretch(point - Point{1, 1}, {0, 1}, 3)) {
    for (const Point near : Stretch(row_start, {1, 0}, 3)) {
      if (!is_inner(position.size(), near)) continue;
      if (position.at(near) == stone_of(enemy.own)) ++block.enemy_stones;
      block.enemy_flags += enemy.points[near].flag;
      if (own.points[near].grade != 0 || enemy.points[near].grade != 0) ++block.graded_points;
    }
  }
  return block;
}

}  // namespace fivefold::classic
