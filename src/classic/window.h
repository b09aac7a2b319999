#pragma once

#include <vector>

#include "game/position.h"

namespace fivefold::classic {

// Evenly spaced points along a line, for a range-based for.
class Stretch {
 public:
  struct Iterator {
    Point point;
    Point step;
    int left = 0;

    Point operator*() const { return point; }
    void operator++() { *this = {point + step, step, left - 1}; }
    bool operator==(const Iterator& other) const { return left == other.left; }
  };

  Stretch(Point first, Point step, int length) : first_{first, step, length} {}

  [[nodiscard]] Iterator begin() const { return first_; }
  [[nodiscard]] static Iterator end() { return {}; }
  [[nodiscard]] bool contains(Point point) const {
    for (const Point member : *this) {
      if (member == point) return true;
    }
    return false;
  }

 private:
  Iterator first_;
};

// Five points in which one side could still make a five, or six in which it could make an open
// four.
struct Window {
  Point first;
  int direction = 0;     // An index into kDirections.
  int length = 5;        // 5 or 6.
  int stones = 0;        // Own stones, all in the body.
  int cross_points = 0;  // Counted by stage 3.

  [[nodiscard]] bool is_five() const { return length == 5; }
  [[nodiscard]] Point step() const { return kDirections[direction]; }
  [[nodiscard]] Point last() const { return first + (length - 1) * step(); }
  [[nodiscard]] Stretch points() const { return {first, step(), length}; }
  // A six-window's two ends have to stay empty, so they are no part of its body.
  [[nodiscard]] Stretch body() const {
    return is_five() ? points() : Stretch(first + step(), step(), 4);
  }

  // The stones with which one more makes a threat here: a four, or an open three.
  [[nodiscard]] int quota() const { return is_five() ? 3 : 2; }
  [[nodiscard]] int load() const { return stones + cross_points; }
  [[nodiscard]] bool is_full() const { return cross_points > 0 && load() == quota(); }
  [[nodiscard]] bool is_overfull() const { return cross_points > 0 && load() > quota(); }
  [[nodiscard]] int worth() const {
    if (!is_full()) return 0;
    if (stones == 2) return 100;
    return stones == 1 ? 10 : 1;
  }
};

// Stage 1: every window of this colour under the position's rule, with no cross points counted.
[[nodiscard]] std::vector<Window> find_windows(const Position& position, Color own);

}  // namespace fivefold::classic
