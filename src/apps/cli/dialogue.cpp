#include "cli/dialogue.h"

#include <fmt/core.h>

#include <istream>

#include "base/error.h"
#include "common/drawing.h"
#include "common/interrupt.h"
#include "game/notation.h"

namespace fivefold {
namespace {

std::string opening_question(const Game& game) {
  if (!game.may_take_color()) return "Place three stones (black, white, black), as in h8 i9 g10";
  if (game.stones_due() > 0) return "Take 'black' or 'white', or add two stones (white, black)";
  return "Take 'black' or 'white'";
}

// The game after the whole of a person's turn.
Game after_answer(Game game, const std::string& answer) {
  const std::string word = lower_case(answer);
  if (game.stones_due() == 0 || (game.may_take_color() && (word == "black" || word == "white"))) {
    game.act(parse_color(answer));
    return game;
  }
  const std::vector<Point> stones = parse_points(answer);
  if (std::ssize(stones) != game.stones_due()) {
    throw InputError(
        fmt::format("this step takes {} stones, not {}", game.stones_due(), stones.size()));
  }
  for (const Point stone : stones) game.act(stone);
  return game;
}

// False if they quit.
bool ask_person(Game& game, const Console& console) {
  console.print("\n" + draw_board(game.position(), console.color) + "\n");
  while (const auto answer = ask(console, opening_question(game))) {
    try {
      game = after_answer(game, *answer);
      return true;
    } catch (const InputError& error) {
      console.print_line(printable(error.what()));
    }
  }
  return false;
}

void ask_engine(Game& game, Engine& engine, const api::Budget& budget, const Console& console) {
  const Interrupt interrupt;
  const auto [color, stones] =
      api::choose_opening({engine, api::kCommandLine, interrupt.flag()}, game, budget);
  if (color) {
    // A first move is left to the game, which plays it at the chosen level.
    console.print_line(fmt::format("fivefold takes {}.", side_name(*color)));
    return game.act(*color);
  }
  console.print_line(fmt::format("fivefold places {}.", to_string(stones)));
  for (const Point stone : stones) game.act(stone);
}

}  // namespace

std::optional<std::string> ask(const Console& console, std::string_view prompt) {
  constexpr std::string_view kSpaces = " \t\r";
  console.print(fmt::format("{}> ", prompt));
  std::string line;
  const bool has_line = static_cast<bool>(std::getline(console.in, line));
  line.erase(0, line.find_first_not_of(kSpaces));
  line.erase(line.find_last_not_of(kSpaces) + 1);
  // Only a terminal echoes what is typed.
  if (!has_line || !console.in_is_terminal) console.print_line(printable(line));
  const std::string word = lower_case(line);
  if (!has_line || word == "quit" || word == "exit" || word == "q") return std::nullopt;
  return line;
}

bool settle_opening(Game& game, Seat person, Engine& engine, const api::Budget& budget,
                    const Console& console) {
  while (game.is_in_opening()) {
    if (game.actor() != person) {
      ask_engine(game, engine, budget, console);
    } else if (!ask_person(game, console)) {
      return false;
    }
  }
  return true;
}

}  // namespace fivefold
