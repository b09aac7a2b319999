#pragma once

#include <vector>

#include "search/searcher.h"

// Moves that symmetry makes the same are searched once.
namespace fivefold {

// twins_of or local_twins_of.
using FindTwins = std::vector<Point> (*)(const Position&, Point);

// One of each set of twins among these points: the most central, and then as books draw it.
[[nodiscard]] std::vector<Point> distinct_among(const Position& position, std::vector<Point> points,
                                                FindTwins find_twins);

// As Searcher::search, with a line for each set of twins, which names the others.
[[nodiscard]] Analysis search_distinct(Searcher& searcher, const Position& position, Limits limits,
                                       const Observer& observer = {});

}  // namespace fivefold
