#include "classic/threat_map.h"

#include <algorithm>

#include "game/fouls.h"

namespace fivefold::classic {
namespace {

constexpr int kClassC = 100;  // Grades 101 to 109: one open three.
constexpr int kClassM = 110;  // Grades 111 to 119: one four.

void raise(int& value, int floor) { value = std::max(value, floor); }

// Stage 2.
void set_attack_values(const Position& position, ThreatMap& map) {
  const PointMap<PerDirection> values = attack_values(position, map.windows);
  for (const Point point : position.size().points()) map.points[point].attacks = values[point];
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

// A sum's digits count its lines by their stones. Two lines with a stone each (20 to 99) rank above
// a line with two stones and an empty one (101 to 109).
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

int attack_value(const Window& window) {
  if (window.is_five() && window.stones == 4) return kFive;
  if (window.stones != window.quota()) return 0;
  return window.is_five() ? kFour : kOpenThree;
}

Point five_after(const Position& position, const Window& window, Point four) {
  for (const Point point : window.body()) {
    if (point != four && position.is_empty(point)) return point;
  }
  return kPass;
}

PointMap<PerDirection> attack_values(const Position& position, std::span<const Window> windows) {
  PointMap<PerDirection> values(position.size());
  std::vector<Window> fours;
  const auto is_second_four = [&](const Window& window, Point point) {
    return std::any_of(fours.begin(), fours.end(), [&](const Window& earlier) {
      return earlier.direction == window.direction && earlier.body().contains(point) &&
             five_after(position, earlier, point) != five_after(position, window, point);
    });
  };
  for (const Window& window : windows) {
    const int value = attack_value(window);
    if (value == 0) continue;
    for (const Point point : window.body()) {
      if (!position.is_empty(point)) continue;
      raise(values[point][window.direction],
            value == kFour && is_second_four(window, point) ? kOpenFour : value);
    }
    if (value == kFour) fours.push_back(window);
  }
  return values;
}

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
