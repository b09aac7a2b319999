#include "common/position_options.h"

#include <fmt/core.h>

#include "common/drawing.h"
#include "game/error.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {
namespace {

std::vector<Point> read_points(const Arguments& arguments, std::string_view name) {
  std::string text;
  for (const std::string& word : arguments.list(name)) text += word + ' ';
  return parse_points(text);
}

void place_stones(Position& position, const Arguments& arguments, Color color) {
  const std::string name = "--" + to_string(color);
  try {
    for (const Point point : read_points(arguments, name)) {
      if (point == kPass) throw InputError("a pass is not a stone");
      position.require_empty(point);
      position.set(point, stone_of(color));
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", name, error.what()));
  }
}

void set_up(Position& position, const Arguments& arguments) {
  for (const Color color : kColors) place_stones(position, arguments, color);
  if (const std::optional<std::string> turn = arguments.text("--turn")) {
    position.set_turn(parse_color(*turn));
  } else if (position.count(Stone::kBlack) > position.count(Stone::kWhite)) {
    position.set_turn(Color::kWhite);
  }
  static_cast<void>(judge(position));  // Refuses a five on both sides.
}

void play_moves(Position& position, const std::vector<Point>& moves) {
  for (std::size_t i = 0; i < moves.size(); ++i) {
    try {
      play_in_game(position, moves[i]);
    } catch (const InputError& error) {
      throw InputError(fmt::format("move {}: {}", i + 1, error.what()));
    }
  }
}

}  // namespace

Options board_options() {
  return {option("--rule", "RULE", "freestyle (the default), standard, renju, caro or caro-exact"),
          option("--size", "SIZE", "The board, such as 15 (the default) or 20x10")};
}

Position read_empty_board(const Arguments& arguments) {
  return Position(parse_size(arguments.text("--size").value_or("15")),
                  parse_rule(arguments.text("--rule").value_or("freestyle")));
}

Options position_options() {
  return joined({
      {operand("POSITION", "Moves, such as h8 i9 g7; they follow any set-up").repeated(),
       option("--black", "POINTS", "Set up black stones, such as \"h8 g7\"").repeated(),
       option("--white", "POINTS", "Set up white stones").repeated(),
       option("--turn", "COLOR", "Who moves after the set-up (default: White if it has fewer)")},
      board_options(),
  });
}

Position read_position(const Arguments& arguments, const Console& /*console*/) {
  Position position = read_empty_board(arguments);
  set_up(position, arguments);
  play_moves(position, read_points(arguments, "POSITION"));
  return position;
}

void require_in_progress(const Position& position) {
  if (judge(position).result) throw InputError("the game is over. " + describe_state(position));
}

}  // namespace fivefold
