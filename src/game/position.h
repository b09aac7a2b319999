#pragma once

#include <vector>

#include "game/geometry.h"
#include "game/rules.h"

namespace fivefold {

// A plain grid of stones with the side to move. It knows nothing of winning: see referee.h.
class Position {
 public:
  // Throws InputError for an unsupported size.
  explicit Position(Size size = {}, Rule rule = Rule::kFreestyle);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Rule rule() const { return rule_; }
  [[nodiscard]] Color turn() const { return turn_; }
  // The moves played since the last set-up change, passes included.
  [[nodiscard]] const std::vector<Point>& moves() const { return moves_; }

  // Off the board is a wall.
  [[nodiscard]] Stone at(Point point) const {
    return size_.contains(point) ? grid_[size_.index(point)] : Stone::kWall;
  }
  [[nodiscard]] bool is_empty(Point point) const { return at(point) == Stone::kEmpty; }
  [[nodiscard]] std::vector<Point> points_with(Stone stone) const;
  [[nodiscard]] int count(Stone stone) const;

  // Throws InputError if the point is off the board or occupied.
  void require_empty(Point point) const;

  // Plays a point or a pass for the side to move. Throws as require_empty does.
  void play(Point move);
  // Takes back the last of moves(), which must not be empty.
  void undo();

  // Set-up changes. The first two forget moves(); `set` throws InputError off the board.
  void set(Point point, Stone stone);
  void set_turn(Color turn);
  void set_rule(Rule rule) { rule_ = rule; }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  void require_on_board(Point point) const;

  Size size_;
  Rule rule_;
  Color turn_ = Color::kBlack;
  std::vector<Stone> grid_;
  std::vector<Point> moves_;
};

// The position, with its moves, under one of the eight symmetries.
[[nodiscard]] Position transformed(const Position& position, int symmetry);

}  // namespace fivefold
