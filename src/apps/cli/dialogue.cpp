#include "cli/dialogue.h"

#include <fmt/core.h>

#include <istream>

#include "common/drawing.h"
#include "common/interrupt.h"
#include "game/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr std::size_t kFirstStones = 3;
constexpr std::size_t kExtraStones = 2;

// One player's turn in Swap2: a colour taken, or else stones placed.
struct Swap2Step {
  std::optional<Color> color;
  std::vector<Point> stones;
};

std::string_view swap2_question(std::size_t stones) {
  if (stones == 0) return "Place three stones (black, white, black), as in h8 i9 g10";
  if (stones == kFirstStones) return "Take 'black' or 'white', or add two stones (white, black)";
  return "Take 'black' or 'white'";
}

Swap2Step parse_step(Position position, const std::string& answer) {
  const std::size_t placed = position.moves().size();
  const std::string word = lower_case(answer);
  if (placed > kFirstStones || (placed > 0 && (word == "black" || word == "white"))) {
    return {parse_color(answer), {}};
  }
  const std::vector<Point> stones = parse_points(answer);
  const std::size_t wanted = placed == 0 ? kFirstStones : kExtraStones;
  if (stones.size() != wanted) {
    throw InputError(fmt::format("this step takes {} stones, not {}", wanted, stones.size()));
  }
  for (const Point stone : stones) {
    if (stone == kPass) throw InputError("a pass is not a stone");
    position.play(stone);
  }
  return {std::nullopt, stones};
}

std::optional<Swap2Step> ask_person(const Position& position, const Console& console) {
  console.print("\n" + draw_board(position, console.color) + "\n");
  while (const auto answer = ask(console, swap2_question(position.moves().size()))) {
    try {
      return parse_step(position, *answer);
    } catch (const InputError& error) {
      console.print_line(printable(error.what()));
    }
  }
  return std::nullopt;
}

Swap2Step ask_engine(const Position& position, Engine& engine, double seconds,
                     const Console& console) {
  const Interrupt interrupt;
  Limits limits;
  limits.move_seconds = seconds;
  limits.stop = interrupt.flag();
  const std::vector<Point> stones = engine.choose_swap2(position, limits);
  if (stones.size() > 1) {
    console.print_line(fmt::format("fivefold places {}.", to_string(stones)));
    return {std::nullopt, stones};
  }
  // White's first move is left to the game, which plays it at the chosen level.
  const Color color = stones.empty() ? Color::kBlack : Color::kWhite;
  console.print_line(fmt::format("fivefold takes {}.", side_name(color)));
  return {color, {}};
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

std::optional<Color> negotiate_swap2(Position& position, bool person_opens, Engine& engine,
                                     double seconds, const Console& console) {
  for (bool is_person = person_opens;; is_person = !is_person) {
    const std::optional<Swap2Step> step =
        is_person ? ask_person(position, console) : ask_engine(position, engine, seconds, console);
    if (!step) return std::nullopt;
    if (step->color) return is_person ? *step->color : opponent(*step->color);
    for (const Point stone : step->stones) position.play(stone);
  }
}

}  // namespace fivefold
