#include "common/position_options.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "common/drawing.h"
#include "common/record_options.h"
#include "game/notation.h"
#include "game/referee.h"
#include "game/renju_opening.h"

namespace fivefold {
namespace {

std::string joined_words(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text += word + ' ';
  return text;
}

std::vector<Point> read_points(const std::vector<std::string>& words) {
  return parse_points(joined_words(words));
}

}  // namespace

// Moves come first, so that a stray file named h8 changes nothing.
bool names_file(const std::string& word) {
  try {
    static_cast<void>(parse_actions(with_opening_spelt_out(word, {})));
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

namespace {

// As far as --move says, and no further than its end.
GameRecord read_recorded_game(const std::string& path, const Arguments& arguments,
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
  static_cast<void>(judge(position_after(game, moves)));  // Refuses a five on both sides.
  return moves ? cut_after(game, *moves) : game;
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

void act_all(Game& game, const Actions& actions) {
  for (std::size_t i = 0; i < actions.size(); ++i) {
    try {
      game.act(actions[i]);
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("{} {}: {}", game.rule().is_free() ? "move" : "action", i + 1, error.what()));
    }
  }
}

Game game_of_record(const GameRecord& record, OpeningRule opening) {
  if (opening.is_free()) return Game(position_after(record));
  Game game(position_after(record, 0), opening);
  act_all(game, all_actions(record));
  return game;
}

Game read_game_under(OpeningRule opening, std::optional<Rule> usual, const Arguments& arguments,
                     const Console& console) {
  std::vector<std::string> words = arguments.list("POSITION");
  if (!words.empty() && names_file(words.front())) {
    Game game = game_of_record(read_recorded_game(words.front(), arguments, console), opening);
    words.erase(words.begin());
    act_all(game, parse_actions(joined_words(words)));
    return game;
  }
  if (arguments.has("--game")) throw InputError("--game needs a record file");
  Position position = read_empty_board(arguments);
  const std::string text = joined_words(words);
  const std::string spelt_out = with_opening_spelt_out(text, position.size());
  if (spelt_out != text) usual = Rule::kRenju;
  if (usual && !arguments.has("--rule")) position.set_rule(*usual);

  Actions actions = parse_actions(spelt_out);
  if (const std::optional<std::uint64_t> count =
          arguments.count("--move", 0, std::ssize(actions))) {
    actions.resize(*count);
  }
  set_up(position, arguments);
  Game game(position, opening);
  act_all(game, actions);
  return game;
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

Options set_up_options() {
  return {option("--black", "POINTS", "Set up black stones, such as \"h8 g7\"").repeated(),
          option("--white", "POINTS", "Set up white stones").repeated(),
          option("--turn", "COLOR", "Who moves after the set-up (default: White if it has fewer)")};
}

Options position_options() {
  return joined({
      {operand("POSITION",
               "Moves such as h8 i9 g7, after any set-up, record file or - (standard input)")
           .repeated()},
      set_up_options(),
      record_options(),
      {move_option()},
  });
}

Position read_position(const Arguments& arguments, const Console& console) {
  return read_game_under({}, std::nullopt, arguments, console).position();
}

Option opening_option() {
  return option("--opening", "RULE",
                "free (the default), pro, long-pro, swap1, swap, swap2, rif, yamaguchi, soosyrv-8 "
                "or taraguchi-10");
}

Game read_game(const Arguments& arguments, const Console& console, std::optional<Rule> usual) {
  const OpeningRule opening = parse_opening_rule(arguments.text("--opening").value_or("free"));
  return read_game_under(opening, usual.value_or(usual_rule(opening)), arguments, console);
}

std::string describe_turn(const Game& game) {
  const std::string colors = fmt::format("{}: player {} holds Black.", display_name(game.rule()),
                                         number_of(game.holder_of(Color::kBlack)));
  if (!game.is_in_opening()) return colors;
  return fmt::format("{} Player {} must {}.", colors, number_of(game.actor()), game.task_text());
}

Marks opening_marks(const Game& game) {
  Marks marks = referee_marks(game.position());
  if (!game.is_in_opening()) return marks;
  const Square square = game.step()->square;
  for (const Point point : game.position().points_with(Stone::kEmpty)) {
    if (square.side > 0 && square.allows(point, game.position().size()))
      marks[point] = {"+", Ink::kGreen};
  }
  for (const Point offer : game.offers()) marks[offer] = {"5", Ink::kMagenta};
  return marks;
}

void require_in_progress(const Position& position) {
  if (judge(position).result) throw InputError("the game is over. " + describe_state(position));
}

}  // namespace fivefold
