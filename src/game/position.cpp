#include "game/position.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {

Position::Position(Size size, Rule rule) : size_(size), rule_(rule) {
  require_valid(size);
  grid_.assign(size.area(), Stone::kEmpty);
}

std::vector<Point> Position::points_with(Stone stone) const {
  std::vector<Point> found;
  for (int index = 0; index < size_.area(); ++index) {
    if (grid_[index] == stone) found.push_back(size_.point(index));
  }
  return found;
}

int Position::count(Stone stone) const {
  return static_cast<int>(std::count(grid_.begin(), grid_.end(), stone));
}

void Position::require_on_board(Point point) const {
  if (!size_.contains(point)) {
    throw InputError(fmt::format("{} is off the {} board", to_string(point), to_string(size_)));
  }
}

void Position::require_empty(Point point) const {
  require_on_board(point);
  if (!is_empty(point)) throw InputError(to_string(point) + " is already occupied");
}

void Position::play(Point move) {
  if (move != kPass) {
    require_empty(move);
    grid_[size_.index(move)] = stone_of(turn_);
  }
  moves_.push_back(move);
  turn_ = opponent(turn_);
}

void Position::undo() {
  assert(!moves_.empty());
  if (moves_.back() != kPass) grid_[size_.index(moves_.back())] = Stone::kEmpty;
  moves_.pop_back();
  turn_ = opponent(turn_);
}

void Position::set(Point point, Stone stone) {
  require_on_board(point);
  grid_[size_.index(point)] = stone;
  moves_.clear();
}

void Position::set_turn(Color turn) {
  turn_ = turn;
  moves_.clear();
}

Position transformed(const Position& position, int symmetry) {
  const Size size = position.size();
  Position start = position;
  while (!start.moves().empty()) start.undo();

  Position image(transformed(size, symmetry), position.rule());
  for (const Point point : size.points()) {
    image.set(transformed(point, size, symmetry), start.at(point));
  }
  image.set_turn(start.turn());
  for (const Point move : position.moves()) image.play(transformed(move, size, symmetry));
  return image;
}

}  // namespace fivefold
