#include "classic/explanation.h"

#include <fmt/core.h>

#include <array>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold::classic {
namespace {

std::string attack_name(int value) {
  if (value == kFive) return "five";
  if (value == kOpenFour) return "an open four or two fours";
  return value == kFour ? "a four" : "an open three";
}

std::string describe_attack(const Explanation& explanation) {
  const std::string point = to_string(explanation.point);
  if (explanation.threats.forbidden) return point + " is forbidden, so it counts as no threat.";
  std::string attacks;
  for (int direction = 0; direction < std::ssize(kDirections); ++direction) {
    const int value = explanation.threats.attacks[direction];
    if (value == 0) continue;
    attacks += fmt::format("{}{} in the {}", attacks.empty() ? "" : " and ", attack_name(value),
                           direction_name(direction));
  }
  return fmt::format("{} makes {}.", point, attacks.empty() ? "no threat" : attacks);
}

// "no stone", "the stone h8", "the stones h8 i8".
std::string listed(std::string_view noun, const std::vector<Point>& points) {
  if (points.empty()) return fmt::format("no {}", noun);
  return fmt::format("the {}{} {}", noun, points.size() > 1 ? "s" : "", to_string(points));
}

std::string describe(const LoadedWindow& loaded) {
  const Window& window = loaded.window;
  return fmt::format("In the {}, the {}-window {}-{} has {} and {}: {}.",
                     direction_name(window.direction), window.is_five() ? "five" : "six",
                     to_string(window.first), to_string(window.last()),
                     listed("stone", loaded.stones), listed("cross point", loaded.cross_points),
                     window.is_full() ? fmt::format("worth {}", window.worth()) : "overfull");
}

std::string describe_grade(const Explanation& explanation) {
  const PointThreats& threats = explanation.threats;
  if (threats.grade != 0) {
    return fmt::format("The sum is {}, which earns grade {}.", threats.sum, threats.grade);
  }
  if (threats.candidate != 0) {
    return fmt::format("No grade: the sum of {} asks for {}, but that goes to {}, with {}.",
                       threats.sum, threats.candidate, to_string(explanation.beaten_by),
                       explanation.best_sum);
  }
  if (threats.is_delayed()) {
    return "No grade: the point is delayed, as part of a series of threats that can end in a fork.";
  }
  if (threats.threat() == Threat::kThree || threats.threat() == Threat::kSimpleFour) {
    return "No grade: it lies in no full window, so it prepares no other threat.";
  }
  return "No grade: only a move that makes one open three or one four is graded.";
}

}  // namespace

LoadedWindow with_load(const Position& position, const ThreatMap& map, const Window& window) {
  LoadedWindow loaded{window, {}, {}};
  for (const Point point : window.body()) {
    if (!position.is_empty(point)) loaded.stones.push_back(point);
    if (map.points[point].crosses(window)) loaded.cross_points.push_back(point);
  }
  return loaded;
}

Explanation explain(const Position& position, const ThreatMap& map, Point point) {
  if (point == kPass) throw InputError("a pass has no grade: name an empty point, such as h8");
  position.require_empty(point);
  const PointThreats& threats = map.points[point];
  Explanation explanation{map.own, point, threats, {}, {}, {}};

  PerDirection unexplained = threats.weights;
  for (const Window& window : map.windows) {
    if (!window.body().contains(point)) continue;
    if (window.is_full() && window.worth() == unexplained[window.direction]) {
      explanation.earning.push_back(with_load(position, map, window));
      unexplained[window.direction] = 0;
    }
    if (window.is_overfull() && threats.is_delayed() && threats.crosses(window)) {
      explanation.delaying.push_back(with_load(position, map, window));
    }
  }

  if (threats.candidate != threats.grade) {
    explanation.best_sum = map.best_sums.at(threats.candidate);
    for (const Point rival : position.size().points()) {
      if (map.points[rival].grade == threats.candidate) explanation.beaten_by.push_back(rival);
    }
  }
  return explanation;
}

std::string to_string(Threat threat) {
  constexpr std::array kNames{"none",       "open-three",          "four", "double-three",
                              "four-three", "open-or-double-four", "five"};
  return kNames[static_cast<int>(threat)];
}

std::string direction_name(int direction) {
  constexpr std::array kNames{"row", "column", "rising diagonal", "falling diagonal"};
  return kNames[direction];
}

std::vector<std::string> in_words(const Explanation& explanation) {
  std::vector<std::string> sentences{describe_attack(explanation)};
  for (const LoadedWindow& window : explanation.earning) sentences.push_back(describe(window));
  for (const LoadedWindow& window : explanation.delaying) sentences.push_back(describe(window));
  sentences.push_back(describe_grade(explanation));
  return sentences;
}

}  // namespace fivefold::classic
