#pragma once

#include <optional>
#include <vector>

#include "game/fouls.h"
#include "game/position.h"

// The plain referee: slow, obvious, and the reference for all fast code.
namespace fivefold {

struct Line {
  Point start;
  Point step;
  int length = 0;
};

// Every row, column and diagonal of five points or more.
[[nodiscard]] std::vector<Line> lines_of(Size size);

// A winning run of this colour anywhere on the board, or nothing.
[[nodiscard]] std::vector<Point> find_winning_run(const Position& position, Color color);

// The winning run that a stone of this colour would make on an empty point, or nothing.
[[nodiscard]] std::vector<Point> winning_run_through(const Position& position, Point point,
                                                     Color color);

struct Verdict {
  std::optional<Result> result;        // Nothing while the game goes on.
  std::vector<Point> line;             // The winning run.
  std::optional<ForbiddenPoint> foul;  // The last move, if Black lost by it.
};

// Scans the whole board. Throws InputError if both sides have a five.
[[nodiscard]] Verdict judge(const Position& position);

// Plays a move of a game in progress; a foul is played, and loses. Throws InputError, and changes
// nothing, if the point is occupied or off the board or the game is already over.
void play_in_game(Position& position, Point move);

}  // namespace fivefold
