#include "common/position_options.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "common/drawing.h"
#include "common/record_options.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {
namespace {

std::vector<Point> read_points(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text += word + ' ';
  return parse_points(text);
}

// Moves come first, so that a stray file named h8 changes nothing.
bool names_file(const std::string& word) {
  try {
    static_cast<void>(parse_points(word));
    return false;
  } catch (const InputError&) {
    std::error_code ignored;
    const std::size_t dot = word.rfind('.');
    const bool has_extension = dot != std::string::npos && dot + 1 < word.size() &&
                               word.find_first_of("0123456789 ", dot) == std::string::npos;
    return word == kStandardStream || has_extension || word.find('/') != std::string::npos ||
           std::filesystem::exists(FilePath(word), ignored);
  }
}

Position read_recorded_position(const std::string& path, const Arguments& arguments,
                                const Console& console) {
  for (const std::string_view name : {"--black", "--white", "--turn"}) {
    if (arguments.has(name)) {
      throw InputError(fmt::format("{} cannot be given with a record file", name));
    }
  }
  const std::vector<GameRecord> games = read_games(path, arguments, console).games;
  if (games.size() > 1) {
    warn(console, fmt::format("{} holds {} games: this is the first, and --game picks another",
                              display_name(path), games.size()));
  }
  const GameRecord& game = games.front();
  std::optional<std::size_t> moves = arguments.count("--move");
  const std::size_t length = main_moves(game).size();
  if (const std::optional<std::size_t> end = deciding_move(game);
      end && *end < moves.value_or(length) && moves.value_or(length) <= length) {
    warn(console, fmt::format("{}: the game ends at move {}; the moves after it are left out",
                              display_name(path), *end));
    moves = end;
  }
  Position position = position_after(game, moves);
  static_cast<void>(judge(position));  // Refuses a five on both sides.
  return position;
}

void place_stones(Position& position, const Arguments& arguments, Color color) {
  const std::string name = "--" + to_string(color);
  try {
    for (const Point point : read_points(arguments.list(name))) {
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
      {operand("POSITION",
               "Moves such as h8 i9 g7, after any set-up, record file or - (standard input)")
           .repeated(),
       option("--black", "POINTS", "Set up black stones, such as \"h8 g7\"").repeated(),
       option("--white", "POINTS", "Set up white stones").repeated(),
       option("--turn", "COLOR", "Who moves after the set-up (default: White if it has fewer)")},
      record_options(),
      {move_option()},
  });
}

Position read_position(const Arguments& arguments, const Console& console) {
  std::vector<std::string> words = arguments.list("POSITION");
  if (!words.empty() && names_file(words.front())) {
    Position position = read_recorded_position(words.front(), arguments, console);
    words.erase(words.begin());
    play_moves(position, read_points(words));
    return position;
  }
  if (arguments.has("--game")) throw InputError("--game needs a record file");
  std::vector<Point> moves = read_points(words);
  if (const std::optional<std::uint64_t> count = arguments.count("--move", 0, std::ssize(moves))) {
    moves.resize(*count);
  }
  Position position = read_empty_board(arguments);
  set_up(position, arguments);
  play_moves(position, moves);
  return position;
}

void require_in_progress(const Position& position) {
  if (judge(position).result) throw InputError("the game is over. " + describe_state(position));
}

}  // namespace fivefold
