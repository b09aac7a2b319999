#include "engine/distinct_moves.h"

#include <algorithm>
#include <set>

#include "game/canonical.h"

namespace fivefold {

std::vector<Point> distinct_among(const Position& position, std::vector<Point> points,
                                  FindTwins find_twins) {
  const bool is_second = position.count(Stone::kEmpty) + 1 == position.size().area();
  std::ranges::sort(points, {}, [&](Point point) {
    const auto [x, y] = point - position.size().centre();
    return std::tuple(x * x + y * y, is_second ? -y : -x, is_second ? -x : -y);
  });
  std::vector<Point> distinct;
  std::set<Point> covered;
  for (const Point point : points) {
    if (covered.contains(point)) continue;
    distinct.push_back(point);
    for (const Point twin : find_twins(position, point)) covered.insert(twin);
  }
  return distinct;
}

Analysis search_distinct(Searcher& searcher, const Position& position, Limits limits,
                         const Observer& observer) {
  if (symmetries_of(position).size() == 1) return searcher.search(position, limits, observer);

  const std::set<Point> barred(limits.excluded.begin(), limits.excluded.end());
  const auto unbarred = [&](std::vector<Point> points) {
    std::erase_if(points, [&](Point point) { return barred.contains(point); });
    return points;
  };
  const std::vector<Point> allowed = unbarred(position.points_with(Stone::kEmpty));
  const std::vector<Point> distinct = distinct_among(position, allowed, twins_of);
  for (const Point point : allowed) {
    if (std::ranges::count(distinct, point) == 0) limits.excluded.push_back(point);
  }

  const auto with_twins = [&](Analysis analysis) {
    for (Variation& line : analysis.lines)
      line.same = unbarred(twins_of(position, line.moves.front()));
    return analysis;
  };
  Observer naming = observer;
  if (observer.on_iteration) {
    naming.on_iteration = [&](const Analysis& so_far) {
      observer.on_iteration(with_twins(so_far));
    };
  }
  return with_twins(searcher.search(position, limits, naming));
}

}  // namespace fivefold
