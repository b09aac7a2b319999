#include "classic/prospects.h"

#include <algorithm>

namespace fivefold::classic {
namespace {

// Predict high's amounts, as Pixoria publishes them.
constexpr int kStoneScore = 100;
constexpr int kCrossingFourScore = 10;
constexpr int kCrossingThreeScore = 1;

}  // namespace

Prospects::Prospects(const Position& position, Color color)
    : position_(position), map_(map_threats(position, color)), points_(position.size()) {
  for (const Window& window : map_.windows) {
    if (attack_value(window) != 0) threat_windows_.push_back(window);
    if (window.is_full()) note_full(window);
    if (window.is_overfull()) note_overfull(window);
  }
}

void Prospects::note_full(const Window& window) {
  int score = kStoneScore * window.stones;
  for (const Point point : window.body()) {
    if (!map_.points[point].crosses(window)) continue;
    score += map_.points[point].flag >= kFour ? kCrossingFourScore : kCrossingThreeScore;
  }
  for (const Point point : window.body()) {
    int& best = points_[point].high_scores[window.direction];
    best = std::max(best, score);
  }
}

void Prospects::note_overfull(const Window& window) {
  for (const Point point : window.body()) {
    Prospect& prospect = points_[point];
    ++prospect.overfull_windows;
    if (!map_.points[point].crosses(window)) continue;
    prospect.overfull_stones = std::max(prospect.overfull_stones, window.stones);
    if (map_.points[point].is_delayed()) has_delayed_point_ = true;
  }
}

std::vector<Point> Prospects::replies_to(Point point) const {
  const int threat = map_.points[point].flag >= kFour ? kFour : kOpenThree;
  std::vector<Point> replies;
  for (const Window& window : threat_windows_) {
    if (attack_value(window) != threat || !window.body().contains(point)) continue;
    for (const Point reply : window.points()) {
      if (reply != point && position_.is_empty(reply)) replies.push_back(reply);
    }
  }
  return replies;
}

int Prospects::predict_high(Point point) const {
  if (map_.points[point].flag != 0 || map_.points[point].forbidden) return 0;
  const PerDirection& scores = points_[point].high_scores;
  const auto lines =
      std::count_if(scores.begin(), scores.end(), [](int score) { return score > 0; });
  return lines >= 2 ? total(scores) : 0;
}

}  // namespace fivefold::classic
