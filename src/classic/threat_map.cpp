#include "classic/threat_map.h"

#include <algorithm>
#include <numeric>

#include "game/fouls.h"

namespace fivefold::classic {
namespace {

constexpr int kClassC = 100;  // Grades 101 to 109: one open three.
constexpr int kClassM = 110;  // Grades 111 to 119: one four.

int total(const PerDirection& values) { return std::accumulate(values.begin(), values.end(), 0); }

void raise(int& value, int floor) { value = std::max(value, floor); }

// What one more stone in its body makes of a window.
int attack_value(const Window& window) {
  if (window.is_five() && window.stones == 4) return kFive;
  if (window.stones != window.quota()) return 0;
  return window.is_five() ? kFour : kOpenThree;
}

// Whether two windows of one line, both with three stones, leave different points for the five once
// `point` is played.
bool make_two_fours(const Position& position, const Window& one, const Window& other, Point point) {
  if (one.direction != other.direction || !other.body().contains(point)) return false;
  for (const Point gap : one.body()) {
    if (gap != point && position.is_empty(gap)) return !other.body().contains(gap);
  }
  return false;
}

// Stage 2.
void set_attack_values(const Position& position, ThreatMap& map) {
  std::vector<Window> fours;
  for (const Window& window : map.windows) {
    const int value = attack_value(window);
    if (value == 0) continue;
    for (const Point point : window.body()) {
      if (!position.is_empty(point)) continue;
      const bool second_four =
          value == kFour && std::any_of(fours.begin(), fours.end(), [&](const Window& other) {
            return make_two_fours(position, window, other, point);
          });
      raise(map.points[point].attacks[window.direction], second_four ? kOpenFour : value);
    }
    if (value == kFour) fours.push_back(window);
  }
}

bool makes_overline(const Position& position, Point point) {
  return std::any_of(kDirections.begin(), kDirections.end(), [&](Point step) {
    int length = 1;
    for (int i = 1; position.at(point + i * step) == Stone::kBlack; ++i) ++length;
    for (int i = 1; position.at(point - i * step) == Stone::kBlack; ++i) ++length;
    return length > 5;
  });
}

// Stage 2, for Black in Renju. The referee is slow, so it is asked only where a foul is possible.
void clear_forbidden_points(const Position& position, ThreatMap& map) {
  for (const Point point : position.points_with(Stone::kEmpty)) {
    const int attack = total(map.points[point].attacks);
    const bool several_threats = attack > kOpenThree && attack != kFour;
    if ((several_threats || makes_overline(position, point)) && find_foul(position, point)) {
      map.points[point] = {.forbidden = true};
    }
  }
}

// Stage 2.
void set_flags(ThreatMap& map) {
  for (PointThreats& point : map.points) point.flag = total(point.attacks);
}

// Stage 3.
void load_windows(ThreatMap& map) {
  for (Window& window : map.windows) {
    for (const Point point : window.body()) {
      if (map.points[point].crosses(window)) ++window.cross_points;
    }
  }
}

// Stage 3.
void mark_delays(ThreatMap& map) {
  for (const Window& window : map.windows) {
    if (!window.is_overfull()) continue;
    for (const Point point : window.body()) {
      PointThreats& threats = map.points[point];
      if (threats.crosses(window) && (threats.flag == kOpenThree || threats.flag == kFour)) {
        threats.flag += kDelayMark;
      }
    }
  }
}

// Stage 4.
void set_weights_and_sums(const Position& position, ThreatMap& map) {
  for (const Window& window : map.windows) {
    if (!window.is_full()) continue;
    for (const Point point : window.body()) {
      if (!position.is_empty(point)) continue;
      raise(map.points[point].weights[window.direction], window.worth());
    }
  }
  for (PointThreats& point : map.points) point.sum = total(point.weights);
}

// Any two directions rank above any one, and two stones in different lines above two in the same.
int digit_for_sum(int sum) {
  if (sum == 1) return 1;
  if (sum == 10) return 2;
  if (sum == 100) return 3;
  if (sum < 10) return 4;
  if (sum < 20) return 5;
  if (sum < 100) return 7;
  if (sum < 110) return 6;
  return sum < 200 ? 8 : 9;
}

// Stage 5, first pass.
void draft_grades(ThreatMap& map) {
  for (PointThreats& point : map.points) {
    if (point.sum == 0 || (point.flag != kOpenThree && point.flag != kFour)) continue;
    point.candidate = (point.flag == kFour ? kClassM : kClassC) + digit_for_sum(point.sum);
    raise(map.best_sums[point.candidate], point.sum);
  }
}

// Stage 5, second pass. Digits 1 to 3 stand for a single sum each, so their candidates all tie.
void keep_best_grades(ThreatMap& map) {
  for (PointThreats& point : map.points) {
    if (point.candidate != 0 && point.sum == map.best_sums.at(point.candidate)) {
      point.grade = point.candidate;
    }
  }
}

}  // namespace

ThreatMap map_threats(const Position& position, Color own) {
  ThreatMap map{own, find_windows(position, own), PointMap<PointThreats>(position.size()), {}};
  set_attack_values(position, map);
  if (has_fouls(position.rule(), own)) clear_forbidden_points(position, map);
  set_flags(map);
  load_windows(map);
  mark_delays(map);
  set_weights_and_sums(position, map);
  draft_grades(map);
  keep_best_grades(map);
  return map;
}

}  // namespace fivefold::classic
