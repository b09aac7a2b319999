#include "proof/replay.h"

#include <algorithm>

namespace fivefold {

Replay::Replay(const Position& start) : position_(start), five_points_(1) {
  position_.set_turn(start.turn());  // Forgets the moves that led here.
  for (const Color color : kColors) {
    for (const Point point : position_.points_with(Stone::kEmpty)) {
      if (is_five_point(point, color)) five_points_[0][index_of(color)].push_back(point);
    }
  }
}

bool Replay::allows(Point point, const TrialObserver& observer) const {
  if (!position_.is_empty(point)) return false;
  return !has_fouls(position_.rule(), position_.turn()) || !has_stones_for_a_foul(point) ||
         !find_foul(position_, point, observer);
}

void Replay::play(Point move) {
  const Color mover = position_.turn();
  position_.play(move);
  const std::size_t ply = position_.moves().size();
  if (five_points_.size() == ply) five_points_.emplace_back();

  for (const Color color : kColors) {
    std::vector<Point>& kept = five_points_[ply][index_of(color)];
    kept.clear();
    for (const Point point : five_points_[ply - 1][index_of(color)]) {
      if (is_five_point(point, color)) kept.push_back(point);
    }
  }
  if (move == kPass) return;

  // A new five-point shares a run with the new stone, so it is the first gap on one of eight rays.
  std::vector<Point>& own = five_points_[ply][index_of(mover)];
  for (const Point direction : kDirections) {
    for (const Point step : {direction, -1 * direction}) {
      const Point gap = move + (stones_after(move, step, mover) + 1) * step;
      if (position_.is_empty(gap) && wins_along(gap, step, mover) &&
          std::find(own.begin(), own.end(), gap) == own.end()) {
        own.push_back(gap);
      }
    }
  }
}

int Replay::stones_after(Point point, Point step, Color color) const {
  int count = 0;
  while (position_.at(point + (count + 1) * step) == stone_of(color)) ++count;
  return count;
}

bool Replay::wins_along(Point point, Point step, Color color) const {
  const int before = stones_after(point, -1 * step, color);
  const int after = stones_after(point, step, color);
  const int length = before + 1 + after;
  return length >= 5 &&
         run_wins(position_.rule(), color, length, position_.at(point - (before + 1) * step),
                  position_.at(point + (after + 1) * step));
}

bool Replay::is_five_point(Point point, Color color) const {
  return position_.is_empty(point) &&
         std::any_of(kDirections.begin(), kDirections.end(),
                     [&](Point step) { return wins_along(point, step, color); });
}

// Spares most points the referee's slow test. Within four steps, and with nothing but gaps between,
// a foul needs four black stones in one line or two in each of two lines.
bool Replay::has_stones_for_a_foul(Point point) const {
  int pairs = 0;
  for (const Point direction : kDirections) {
    int stones = 0;
    for (const Point step : {direction, -1 * direction}) {
      for (int distance = 1; distance <= 4; ++distance) {
        const Stone stone = position_.at(point + distance * step);
        if (stone == Stone::kWhite || stone == Stone::kWall) break;
        stones += stone == Stone::kBlack ? 1 : 0;
      }
    }
    pairs += stones / 2;
  }
  return pairs >= 2;
}

}  // namespace fivefold
