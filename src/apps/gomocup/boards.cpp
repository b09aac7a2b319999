#include "gomocup/boards.h"

#include <fmt/core.h>

#include <utility>

#include "base/error.h"

namespace fivefold {
namespace {

void require_free(const Position& position, Point point) {
  require_on_board(position.size(), point);
  if (!position.is_empty(point)) throw InputError(coordinates(point) + " is already occupied");
}

// Renju's lists start with Black. Other rules allow any order, so there the counts decide if they
// can. Colours matter even then, because the rule may change.
Color color_of_mover(Rule rule, std::span<const ListedPoint> list) {
  int lead = 0;  // Of the other side, in stones.
  std::optional<Owner> first;
  for (const ListedPoint& stone : list) {
    if (stone.owner == Owner::kDead) continue;
    if (!first) first = stone.owner;
    lead += stone.owner == Owner::kOther ? 1 : -1;
  }
  if (rule != Rule::kRenju && lead == 0) return Color::kBlack;
  if (rule != Rule::kRenju && lead == 1) return Color::kWhite;
  return first == Owner::kOther ? Color::kWhite : Color::kBlack;
}

// How many stones at the end of the list alternate, as moves do, up to the mover's turn.
std::size_t count_final_moves(std::span<const ListedPoint> list) {
  std::size_t count = 0;
  while (count < list.size() &&
         list[list.size() - 1 - count].owner == (count % 2 == 0 ? Owner::kOther : Owner::kMover)) {
    ++count;
  }
  return count;
}

}  // namespace

void require_on_board(Size size, Point point) {
  if (!size.contains(point)) {
    throw InputError(fmt::format("{} is off the board, which ends at {}", coordinates(point),
                                 coordinates({size.width - 1, size.height - 1})));
  }
}

Position after_move(Position position, Point point) {
  require_free(position, point);
  position.play(point);
  return position;
}

Position after_taking_back(Position position, Point point) {
  require_on_board(position.size(), point);
  const Stone stone = position.at(point);
  if (stone == Stone::kEmpty) throw InputError(coordinates(point) + " has no stone to take back");
  if (!position.moves().empty() && position.moves().back() == point) {
    position.undo();
    return position;
  }
  position.set(point, Stone::kEmpty);
  for (const Color color : kColors) {
    if (stone == stone_of(color)) position.set_turn(color);
  }
  return position;
}

Position position_of_stones(Size size, Rule rule, std::span<const ListedPoint> list) {
  const Color mover = color_of_mover(rule, list);
  // The lower levels attend to the last moves, so what can be played is played, not set up.
  const std::size_t moves = count_final_moves(list);
  Position position(size, rule);
  for (const ListedPoint& stone : list.first(list.size() - moves)) {
    require_free(position, stone.point);
    const Color color = stone.owner == Owner::kMover ? mover : opponent(mover);
    position.set(stone.point, stone.owner == Owner::kDead ? Stone::kWall : stone_of(color));
  }
  position.set_turn(moves % 2 == 0 ? mover : opponent(mover));
  for (const ListedPoint& move : list.last(moves)) {
    position = after_move(std::move(position), move.point);
  }
  return position;
}

Position position_of_moves(Size size, Rule rule, std::span<const ListedPoint> list) {
  Position position(size, rule);
  for (const ListedPoint& move : list) position = after_move(std::move(position), move.point);
  return position;
}

}  // namespace fivefold
