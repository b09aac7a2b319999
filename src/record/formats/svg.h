#pragma once

#include <map>
#include <span>
#include <string>

#include "record/game_record.h"

namespace fivefold {

class Element;

struct SvgDiagram {
  Position position;
  std::map<Point, std::string> labels = {};      // On stones or on empty points.
  std::map<Point, Annotation::Kind> marks = {};  // The four shapes.
  std::string title = {};                        // Names the picture, and is not drawn.

  // Plays the moves, and labels them from `first_number` on. Throws as Position::play does.
  void play_numbered(std::span<const Point> moves, int first_number = 1);
};

// The end of the main line with its stones numbered, and the last node's marks and labels.
[[nodiscard]] SvgDiagram diagram_of(const GameRecord& game);

// As an element of a page, and as a whole file.
void add_svg(const Element& parent, const SvgDiagram& diagram);
[[nodiscard]] std::string write_svg(const SvgDiagram& diagram);

}  // namespace fivefold
