#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/commands.h"
#include "common/drawing.h"
#include "common/record_options.h"
#include "game/notation.h"
#include "record/json.h"

namespace fivefold {
namespace {

Marks move_numbers(const GameRecord& game) {
  Marks marks;
  std::size_t number = 0;
  const Position end = position_after(game);
  for (const auto& [color, point] : main_moves(game)) {
    ++number;
    // Without colour, the number alone would not show whose stone it is.
    if (end.at(point) == stone_of(color)) {
      marks[point].label = fmt::format("{}{}", color == Color::kBlack ? 'X' : 'O', number);
    }
  }
  return marks;
}

void print_comments(const GameRecord& game, const Console& console) {
  std::size_t number = 0;
  std::string place = "Start";
  for (const GameTree::NodeId node : game.tree.main_line()) {
    if (const std::optional<RecordedMove> move = game.tree.move(node)) {
      place = fmt::format("{}. {}", ++number, to_string(move->point));
    }
    std::istringstream comment(game.tree.comment(node));
    for (std::string line; std::getline(comment, line); place.clear()) {
      console.print_line(fmt::format("{:>9}  {}", place, printable(line)));
    }
  }
}

void print_game(const GameRecord& game, bool numbered, const Console& console) {
  for (const std::string& line : {heading_of(game), game.event, game.date}) {
    if (!line.empty()) console.print_line(printable(line));
  }
  console.print_line(describe_game(game) + '\n');
  console.print_line(
      draw_board(position_after(game), console.color, numbered ? move_numbers(game) : Marks()));
  std::vector<Point> moves;
  for (const RecordedMove& move : main_moves(game)) moves.push_back(move.point);
  if (!moves.empty()) console.print_line(to_string(moves));
  print_comments(game, console);
}

void print_list(const std::vector<GameRecord>& games, const Console& console) {
  std::size_t number = 0;
  for (const GameRecord& game : games) {
    const std::string heading = printable(heading_of(game));
    console.print_line(fmt::format("{:>4}  {}{}{}", ++number, heading, heading.empty() ? "" : ": ",
                                   describe_game(game)));
  }
  console.print_line(fmt::format("{} games. --game N shows one.", games.size()));
}

ExitStatus run_show(const Arguments& arguments, const Console& console) {
  RecordFile file = read_games(input_paths(arguments, "FILE", console).front(), arguments, console);
  apply_move_option(file.games, arguments);
  if (arguments.has("--json")) {
    console.print_json(to_json(file));
  } else if (file.games.size() == 1) {
    print_game(file.games.front(), arguments.has("--numbers"), console);
  } else {
    print_list(file.games, console);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command show_command() {
  return {"show",
          "Show the games in a record file\n"
          "It reads moves as text, SGF, .psq, .rec, .lib, .rif, .sav, .pos, .db and PlayOK text.",
          joined({{operand("FILE", "The record, or - for standard input")},
                  record_options(),
                  {move_option(), flag("--numbers", "Number the stones"), json_flag()}}),
          run_show};
}

}  // namespace fivefold
