#pragma once

#include <cassert>
#include <vector>

#include "game/geometry.h"

namespace fivefold::classic {

// One value for each point of a board.
template <typename Value>
class PointMap {
 public:
  explicit PointMap(Size size) : size_(size), values_(size.area()) {}

  [[nodiscard]] Value& operator[](Point point) {
    assert(size_.contains(point));
    return values_[size_.index(point)];
  }
  [[nodiscard]] const Value& operator[](Point point) const {
    assert(size_.contains(point));
    return values_[size_.index(point)];
  }

  [[nodiscard]] auto begin() { return values_.begin(); }
  [[nodiscard]] auto end() { return values_.end(); }
  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }

 private:
  Size size_;
  std::vector<Value> values_;
};

}  // namespace fivefold::classic
