#pragma once

#include <array>
#include <span>
#include <vector>

#include "game/fouls.h"

namespace fivefold {

// The verifier's board: a plain Position that also knows where each side could make a five.
class Replay {
 public:
  explicit Replay(const Position& start);

  // Its moves() are those played here.
  [[nodiscard]] const Position& position() const { return position_; }
  // The empty points on which this colour would win at once. Valid until the next play or undo.
  [[nodiscard]] std::span<const Point> five_points(Color color) const {
    return five_points_[position_.moves().size()][index_of(color)];
  }
  // Whether the side to move may play this point of the board.
  [[nodiscard]] bool allows(Point point, const TrialObserver& observer = {}) const;

  // An empty point, or a pass.
  void play(Point move);
  void undo() { position_.undo(); }

 private:
  [[nodiscard]] int stones_after(Point point, Point step, Color color) const;
  [[nodiscard]] bool wins_along(Point point, Point step, Color color) const;
  [[nodiscard]] bool is_five_point(Point point, Color color) const;
  [[nodiscard]] bool has_stones_for_a_foul(Point point) const;

  Position position_;
  std::vector<std::array<std::vector<Point>, 2>> five_points_;  // By ply, then by colour.
};

}  // namespace fivefold
