#include "reference.h"

#include <set>

#include "game/fouls.h"

namespace fivefold::classic {
namespace {

struct Span {
  int direction = 0;
  bool five = true;
  int stones = 0;
  std::vector<Point> gaps;  // The empty points of the body.
};

bool filling_wins(const Position& position, Color own, Point first, Point step) {
  const Stone stone = stone_of(own);
  for (int i = 0; i < 5; ++i) {
    if (position.at(first + i * step) != stone && !position.is_empty(first + i * step)) {
      return false;
    }
  }
  int before = -1;
  int after = 5;
  while (position.at(first + before * step) == stone) --before;
  while (position.at(first + after * step) == stone) ++after;
  return run_wins(position.rule(), own, after - before - 1, position.at(first + before * step),
                  position.at(first + after * step));
}

// The windows that have each empty point in their body.
PointMap<std::vector<Span>> spans_by_point(const Position& position, Color own) {
  PointMap<std::vector<Span>> spans(position.size());
  const auto add = [&](Point first, int direction, int length) {
    Span span{direction, length == 5, 0, {}};
    for (int i = 0; i < length; ++i) {
      const Point point = first + i * kDirections[direction];
      if (position.is_empty(point)) span.gaps.push_back(point);
    }
    span.stones = length - static_cast<int>(span.gaps.size());
    for (const Point gap : span.gaps) spans[gap].push_back(span);
  };
  for (const Point first : position.size().points()) {
    for (int direction = 0; direction < 4; ++direction) {
      const Point step = kDirections[direction];
      if (!filling_wins(position, own, first, step)) continue;
      add(first, direction, 5);
      if (filling_wins(position, own, first + step, step) && position.is_empty(first) &&
          position.is_empty(first + 5 * step)) {
        add(first + step, direction, 4);
      }
    }
  }
  return spans;
}

int attack_value(const std::vector<Span>& spans, Point point, int direction) {
  std::set<Point> fives;
  bool three = false;
  for (const Span& span : spans) {
    if (span.direction != direction) continue;
    if (span.five && span.stones == 4) return 10000;
    if (span.five && span.stones == 3) fives.insert(span.gaps.begin(), span.gaps.end());
    three = three || (!span.five && span.stones == 2);
  }
  fives.erase(point);
  if (!fives.empty()) return fives.size() == 1 ? 1000 : 2000;
  return three ? 100 : 0;
}

bool is_cross_point(const PointThreats& point, const Span& span) {
  for (int direction = 0; direction < 4; ++direction) {
    if (direction != span.direction && point.attacks[direction] >= 100) return true;
  }
  return false;
}

void weigh(const std::vector<Span>& spans, PointMap<PointThreats>& map, Point point) {
  PointThreats& here = map[point];
  for (const Span& span : spans) {
    int load = span.stones;
    for (const Point gap : span.gaps) load += is_cross_point(map[gap], span) ? 1 : 0;
    if (load == span.stones) continue;
    const int quota = span.five ? 3 : 2;
    if (load > quota && is_cross_point(here, span)) {
      if (here.flag == 100) here.flag = 197;
      if (here.flag == 1000) here.flag = 1097;
    }
    if (load == quota) {
      const int worth = std::array{1, 10, 100}[span.stones];
      here.weights[span.direction] = std::max(here.weights[span.direction], worth);
    }
  }
  for (const int weight : here.weights) here.sum += weight;
}

int candidate(const PointThreats& point) {
  constexpr std::array<std::array<int, 2>, 9> kSums{{{1, 1},
                                                     {10, 10},
                                                     {100, 100},
                                                     {2, 9},
                                                     {11, 19},
                                                     {101, 109},
                                                     {20, 99},
                                                     {110, 199},
                                                     {200, 400}}};
  for (int i = 0; i < 9; ++i) {
    if (point.sum < kSums[i][0] || point.sum > kSums[i][1]) continue;
    if (point.flag >= 100 && point.flag <= 196) return 101 + i;
    if (point.flag >= 1000 && point.flag <= 1096) return 111 + i;
  }
  return 0;
}

}  // namespace

PointMap<PointThreats> reference_map(const Position& position, Color own) {
  const PointMap<std::vector<Span>> spans = spans_by_point(position, own);
  const std::vector<Point> empty = position.points_with(Stone::kEmpty);
  PointMap<PointThreats> map(position.size());
  for (const Point point : empty) {
    map[point].forbidden = own == Color::kBlack && find_foul(position, point);
    for (int direction = 0; direction < 4 && !map[point].forbidden; ++direction) {
      map[point].attacks[direction] = attack_value(spans[point], point, direction);
      map[point].flag += map[point].attacks[direction];
    }
  }
  for (const Point point : empty) {
    weigh(spans[point], map, point);
    map[point].candidate = candidate(map[point]);
  }
  for (PointThreats& point : map) {
    point.grade = point.candidate;
    if (point.candidate % 10 < 4) continue;
    for (const PointThreats& rival : map) {
      if (rival.candidate == point.candidate && rival.sum > point.sum) point.grade = 0;
    }
  }
  return map;
}

}  // namespace fivefold::classic
