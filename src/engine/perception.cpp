#include "engine/perception.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "game/referee.h"

namespace fivefold {
namespace {

constexpr double kSplitFactor = 1.6;
constexpr double kDiagonalFactor = 1.3;
constexpr double kDistantFactor = 1.5;
constexpr int kNearSteps = 2;

// Three stones of one colour, in order along their line.
using Three = std::array<Point, 3>;

int steps_between(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

// Steps to the nearer of the last two moves; 0 if there are none.
int steps_from_play(const Position& position, Point point) {
  const std::vector<Point>& moves = position.moves();
  std::optional<int> nearest;
  for (std::size_t i = moves.size() - std::min<std::size_t>(moves.size(), 2); i < moves.size();
       ++i) {
    if (moves[i] != kPass) {
      nearest = std::min(nearest.value_or(kMaxSide), steps_between(point, moves[i]));
    }
  }
  return nearest.value_or(0);
}

bool has_four(const Position& position) {
  for (const Point point : position.points_with(Stone::kEmpty)) {
    for (const Color color : kColors) {
      if (!winning_run_through(position, point, color).empty()) return true;
    }
  }
  return false;
}

// The stones among five points in a row, if they are three of a colour and the rest are empty.
std::optional<Three> three_in(const Position& position, Point start, Point step, Color color) {
  std::vector<Point> stones;
  for (int i = 0; i < 5; ++i) {
    const Point point = start + i * step;
    if (position.at(point) == stone_of(color)) {
      stones.push_back(point);
    } else if (!position.is_empty(point)) {
      return std::nullopt;
    }
  }
  if (stones.size() != 3) return std::nullopt;
  return Three{stones[0], stones[1], stones[2]};
}

std::vector<Three> threes_of(const Position& position) {
  std::vector<Three> threes;
  for (const Line& line : lines_of(position.size())) {
    for (int i = 0; i + 5 <= line.length; ++i) {
      for (const Color color : kColors) {
        const auto three = three_in(position, line.start + i * line.step, line.step, color);
        if (three && (threes.empty() || threes.back() != *three)) threes.push_back(*three);
      }
    }
  }
  return threes;
}

}  // namespace

Position perceive(const Position& position, double carelessness, Random& random) {
  Position seen = position;
  if (carelessness <= 0 || has_four(position)) return seen;
  const auto nearer = [&](Point a, Point b) {
    return steps_from_play(position, a) < steps_from_play(position, b);
  };
  for (const Three& three : threes_of(position)) {
    const Point nearest = *std::min_element(three.begin(), three.end(), nearer);
    const Point farthest = *std::max_element(three.begin(), three.end(), nearer);
    double chance = carelessness;
    if (steps_between(three.front(), three.back()) > 2) chance *= kSplitFactor;
    if (three[0].x != three[1].x && three[0].y != three[1].y) chance *= kDiagonalFactor;
    if (steps_from_play(position, nearest) > kNearSteps) chance *= kDistantFactor;
    if (random.chance(chance)) seen.set(farthest, Stone::kWall);
  }
  return seen;
}

std::vector<Point> points_out_of_focus(const Position& position, int radius) {
  std::vector<Point> points = position.points_with(Stone::kEmpty);
  std::erase_if(points, [&](Point point) { return steps_from_play(position, point) <= radius; });
  return points;
}

}  // namespace fivefold
