#pragma once

#include <string>
#include <vector>

#include "classic/threat_map.h"

namespace fivefold::classic {

// A window, with the points that load it.
struct LoadedWindow {
  Window window;
  std::vector<Point> stones;
  std::vector<Point> cross_points;
};

// Why a point has its grade for one side, or has none.
struct Explanation {
  Color side = Color::kBlack;
  Point point;
  PointThreats threats;
  // In each direction with a weight, the full window that gave it; the first, if several tie.
  std::vector<LoadedWindow> earning;
  // The overfull windows that delayed the point.
  std::vector<LoadedWindow> delaying;
  // The points whose larger sum took its grade, and that sum.
  std::vector<Point> beaten_by;
  int best_sum = 0;
};

[[nodiscard]] LoadedWindow with_load(const Position& position, const ThreatMap& map,
                                     const Window& window);

// Throws InputError unless the point is empty.
[[nodiscard]] Explanation explain(const Position& position, const ThreatMap& map, Point point);

// "four-three"; "none" for no threat.
[[nodiscard]] std::string to_string(Threat threat);
// "row", "column", "rising diagonal" or "falling diagonal".
[[nodiscard]] std::string direction_name(int direction);

// The explanation in sentences, one for each step.
[[nodiscard]] std::vector<std::string> in_words(const Explanation& explanation);

}  // namespace fivefold::classic
