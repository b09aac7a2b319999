#include "game/geometry.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"

namespace fivefold {
namespace {

constexpr int kMirrorColumns = 1;
constexpr int kMirrorRows = 2;
constexpr int kTranspose = 4;

}  // namespace

std::vector<Point> Size::points() const {
  std::vector<Point> all;
  all.reserve(area());
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) all.push_back({x, y});
  }
  return all;
}

void require_valid(Size size) {
  if (std::min(size.width, size.height) < kMinSide ||
      std::max(size.width, size.height) > kMaxSide) {
    throw InputError(fmt::format("size {}x{} is not supported: each side must be from {} to {}",
                                 size.width, size.height, kMinSide, kMaxSide));
  }
}

Size transformed(Size size, int symmetry) {
  return (symmetry & kTranspose) != 0 ? Size{size.height, size.width} : size;
}

int inverse_symmetry(int symmetry) {
  const int mirrors = symmetry & (kMirrorColumns | kMirrorRows);
  const bool is_quarter_turn =
      (symmetry & kTranspose) != 0 && (mirrors == kMirrorColumns || mirrors == kMirrorRows);
  return is_quarter_turn ? symmetry ^ (kMirrorColumns | kMirrorRows) : symmetry;
}

Point transformed(Point point, Size size, int symmetry) {
  if (point == kPass) return point;
  if ((symmetry & kMirrorColumns) != 0) point.x = size.width - 1 - point.x;
  if ((symmetry & kMirrorRows) != 0) point.y = size.height - 1 - point.y;
  return (symmetry & kTranspose) != 0 ? Point{point.y, point.x} : point;
}

}  // namespace fivefold
