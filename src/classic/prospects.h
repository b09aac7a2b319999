#pragma once

#include <vector>

#include "classic/threat_map.h"

// What the player reads from one side's threat map: stages 8, 10 and 11.
namespace fivefold::classic {

struct Prospect {
  PerDirection high_scores{};  // The best full window's score in each direction.
  int overfull_windows = 0;    // Those with this point in their body.
  int overfull_stones = 0;     // The most stones in one that has this as a cross point.
};

class Prospects {
 public:
  // The position must outlive this.
  Prospects(const Position& position, Color color);

  [[nodiscard]] const PointThreats& operator[](Point point) const { return map_.points[point]; }
  [[nodiscard]] const ThreatMap& map() const { return map_; }
  // The windows in which one more stone makes a threat.
  [[nodiscard]] const std::vector<Window>& threat_windows() const { return threat_windows_; }

  // Stage 8: where the other side can answer the fours made at this point or, with none, the
  // threes.
  [[nodiscard]] std::vector<Point> replies_to(Point point) const;

  // Stage 10: the score of a quiet move that prepares threats along several lines, else 0.
  [[nodiscard]] int predict_high(Point point) const;

  // Stage 11.
  [[nodiscard]] bool has_delayed_point() const { return has_delayed_point_; }
  [[nodiscard]] int overfull_windows(Point point) const { return points_[point].overfull_windows; }
  [[nodiscard]] int overfull_stones(Point point) const { return points_[point].overfull_stones; }

 private:
  void note_full(const Window& window);
  void note_overfull(const Window& window);

  const Position& position_;
  ThreatMap map_;
  std::vector<Window> threat_windows_;
  PointMap<Prospect> points_;
  bool has_delayed_point_ = false;
};

}  // namespace fivefold::classic
