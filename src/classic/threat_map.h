#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "classic/point_map.h"
#include "classic/window.h"
#include "game/position.h"

// Stages 1 to 5 of Pixoria's FS05: the "predict low" grades. docs/classic.md teaches the method.
namespace fivefold::classic {

// Attack values: what a stone would make along one line.
inline constexpr int kOpenThree = 100;
inline constexpr int kFour = 1000;
inline constexpr int kOpenFour = 2000;  // Or two fours in one line.
inline constexpr int kFive = 10000;

// Added to the flag of a delayed point, which lifts it just out of its class.
inline constexpr int kDelayMark = 97;

// What a stone would make along all lines together, weakest first. The three before kWin are forks.
enum class Threat : std::uint8_t {
  kNone,
  kThree,
  kSimpleFour,
  kDoubleThree,
  kFourThree,
  kOpenOrDoubleFour,
  kWin,
};

[[nodiscard]] constexpr Threat threat_of(int flag) {
  if (flag < kOpenThree) return Threat::kNone;
  if (flag < 2 * kOpenThree) return Threat::kThree;
  if (flag < kFour) return Threat::kDoubleThree;
  if (flag < kFour + kOpenThree) return Threat::kSimpleFour;
  if (flag < kOpenFour) return Threat::kFourThree;
  return flag < kFive ? Threat::kOpenOrDoubleFour : Threat::kWin;
}

[[nodiscard]] constexpr bool is_fork_or_five(Threat threat) {
  return threat >= Threat::kDoubleThree;
}

using PerDirection = std::array<int, kDirections.size()>;

[[nodiscard]] constexpr int total(const PerDirection& values) {
  return values[0] + values[1] + values[2] + values[3];
}

// What the stages find for one colour at one point. An occupied point has nothing.
struct PointThreats {
  PerDirection attacks{};
  int flag = 0;
  PerDirection weights{};
  int sum = 0;
  int candidate = 0;  // The grade that the sum asks for.
  int grade = 0;      // The same, or 0 if another point asks for it with a larger sum.
  bool forbidden = false;

  [[nodiscard]] Threat threat() const { return threat_of(flag); }
  [[nodiscard]] bool is_delayed() const { return flag % kOpenThree == kDelayMark; }
  // Whether this is a cross point of that window: it makes a threat along another line.
  [[nodiscard]] bool crosses(const Window& window) const {
    return flag - attacks[window.direction] >= kOpenThree;
  }

  friend bool operator==(const PointThreats&, const PointThreats&) = default;
};

// A grade's last digit, from 1 to 9: how much the move prepares, be it a three or a four.
[[nodiscard]] constexpr int grade_digit(int grade) { return grade % 10; }

struct ThreatMap {
  Color own = Color::kBlack;
  std::vector<Window> windows;
  PointMap<PointThreats> points;
  std::map<int, int> best_sums;  // By grade, for those that have a candidate.
};

// One colour's map, whoever is to move.
[[nodiscard]] ThreatMap map_threats(const Position& position, Color own);

// What one more stone in its body makes of a window: kFive, kFour, kOpenThree or 0.
[[nodiscard]] int attack_value(const Window& window);

// The attack values that these windows give, fouls aside.
[[nodiscard]] PointMap<PerDirection> attack_values(const Position& position,
                                                   std::span<const Window> windows);

// The point that makes five once `four` is played in a five-window with three stones.
[[nodiscard]] Point five_after(const Position& position, const Window& window, Point four);

}  // namespace fivefold::classic
