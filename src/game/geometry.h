#pragma once

#include <array>
#include <compare>
#include <vector>

namespace fivefold {

// A column and a row, from 0. Row 0 is the bottom one, so {0, 0} is a1.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(const Point&, const Point&) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(int times, Point p) { return {times * p.x, times * p.y}; }
};

inline constexpr Point kPass{-1, -1};

// One step along a row, a column, a rising diagonal and a falling one.
inline constexpr std::array<Point, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

inline constexpr int kMinSide = 5;
inline constexpr int kMaxSide = 32;

struct Size {
  int width = 15;
  int height = 15;

  [[nodiscard]] constexpr int area() const { return width * height; }
  [[nodiscard]] constexpr Point centre() const { return {width / 2, height / 2}; }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height;
  }
  [[nodiscard]] constexpr int index(Point p) const { return p.y * width + p.x; }
  [[nodiscard]] constexpr Point point(int index) const { return {index % width, index / width}; }
  // Every point, row by row from a1.
  [[nodiscard]] std::vector<Point> points() const;

  friend constexpr bool operator==(Size, Size) = default;
};

// Throws InputError unless both sides are from kMinSide to kMaxSide.
void require_valid(Size size);

// Symmetry 0 is the identity. The first four keep a rectangle's shape; the rest exchange its sides.
inline constexpr int kSymmetries = 8;
[[nodiscard]] constexpr int symmetry_count(Size size) { return size.width == size.height ? 8 : 4; }
[[nodiscard]] Size transformed(Size size, int symmetry);
// The image of a point of a board of `size`. A pass stays a pass.
[[nodiscard]] Point transformed(Point point, Size size, int symmetry);
// The symmetry that undoes this one.
[[nodiscard]] int inverse_symmetry(int symmetry);

}  // namespace fivefold
