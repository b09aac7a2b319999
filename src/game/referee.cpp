#include "game/referee.h"

#include <fmt/core.h>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

// The points of a run of `color` if it wins, else nothing.
std::vector<Point> points_if_winning(const Position& position, Color color, const Line& run) {
  std::vector<Point> points;
  if (run_wins(position.rule(), color, run.length, position.at(run.start - run.step),
               position.at(run.start + run.length * run.step))) {
    for (int i = 0; i < run.length; ++i) points.push_back(run.start + i * run.step);
  }
  return points;
}

std::optional<ForbiddenPoint> foul_just_played(const Position& position) {
  if (!has_fouls(position.rule(), opponent(position.turn())) || position.moves().empty()) {
    return std::nullopt;
  }
  Position before = position;
  before.undo();
  return find_foul(before, position.moves().back());
}

}  // namespace

std::vector<Line> lines_of(Size size) {
  std::vector<Line> lines;
  const std::vector<Point> points = size.points();
  for (const Point step : kDirections) {
    for (const Point start : points) {
      if (size.contains(start - step)) continue;
      int length = 0;
      while (size.contains(start + length * step)) ++length;
      if (length >= 5) lines.push_back({start, step, length});
    }
  }
  return lines;
}

std::vector<Point> find_winning_run(const Position& position, Color color) {
  for (const Line& line : lines_of(position.size())) {
    int count = 0;
    // One step past the end meets the wall, which closes the line's last run.
    for (int i = 0; i <= line.length; ++i) {
      const Point point = line.start + i * line.step;
      if (position.at(point) == stone_of(color)) {
        ++count;
        continue;
      }
      const Line run{point - count * line.step, line.step, count};
      if (std::vector<Point> won = points_if_winning(position, color, run); !won.empty()) {
        return won;
      }
      count = 0;
    }
  }
  return {};
}

std::vector<Point> winning_run_through(const Position& position, Point point, Color color) {
  for (const Point step : kDirections) {
    Line run{point, step, 1};
    for (; position.at(run.start - step) == stone_of(color); ++run.length) {
      run.start = run.start - step;
    }
    while (position.at(run.start + run.length * step) == stone_of(color)) ++run.length;
    if (std::vector<Point> won = points_if_winning(position, color, run); !won.empty()) return won;
  }
  return {};
}

Verdict judge(const Position& position) {
  const std::vector<Point> black = find_winning_run(position, Color::kBlack);
  const std::vector<Point> white = find_winning_run(position, Color::kWhite);
  if (!black.empty() && !white.empty()) {
    throw InputError(fmt::format("both sides have a five: black {} and white {}", to_string(black),
                                 to_string(white)));
  }
  if (!black.empty()) return {Result::kBlackWins, black, std::nullopt};
  if (!white.empty()) return {Result::kWhiteWins, white, std::nullopt};
  if (std::optional<ForbiddenPoint> foul = foul_just_played(position)) {
    return {Result::kWhiteWins, {}, foul};
  }
  if (position.count(Stone::kEmpty) == 0) return {Result::kDraw, {}, std::nullopt};
  return {};
}

void play_in_game(Position& position, Point move) {
  if (const std::optional<Result> result = judge(position).result) {
    throw InputError(
        fmt::format("{} comes after the end of the game: {}", to_string(move),
                    *result == Result::kDraw ? "it is drawn" : to_string(*result) + " has won"));
  }
  position.play(move);
}

}  // namespace fivefold
