#include "cli/terminal_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "book/values.h"
#include "cli/dialogue.h"
#include "common/drawing.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "common/position_options.h"
#include "common/progress.h"
#include "common/record_options.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {
namespace {

constexpr std::string_view kHelp =
    "  h8       play that point (in Renju you may also 'pass')\n"
    "  undo     take back your last move\n"
    "  hint     ask for the best move\n"
    "  level N  change the level: 1 to 10, or classic\n"
    "  switch   change sides\n"
    "  board    draw the board again\n"
    "  moves    list the moves so far\n"
    "  save F   write the game to a file, such as game.sgf\n"
    "  new      start another game\n"
    "  quit     leave\n"
    "Ctrl-C makes the engine move now.\n";

}  // namespace

TerminalGame::TerminalGame(GameSetup setup, Engine& engine, const Console& console)
    : setup_(std::move(setup)),
      engine_(engine),
      console_(console),
      game_(setup_.start),
      person_(setup_.person) {}

void TerminalGame::run() {
  start();
  while (!has_quit_) {
    const auto line =
        ask(console_, is_over() ? "new, undo, save or quit" : side_name(persons_color()));
    if (!line) break;
    try {
      obey(*line);
    } catch (const InputError& error) {
      console_.print_line(printable(error.what()));
    }
  }
  if (!is_over() && !position().moves().empty()) show_moves();
}

void TerminalGame::start() {
  game_ = setup_.start;
  saved_path_.clear();
  person_ = setup_.person;
  engine_.set_seed(setup_.seed++);
  engine_.set_varied(true);
  console_.print_line(fmt::format("A game of {} on {}, at level {}. Type a point, or 'help'.",
                                  to_string(position().rule()), to_string(position().size()),
                                  to_string(setup_.level)));
  has_quit_ = !settle_opening(game_, person_, {engine_, setup_.level, setup_.budget}, console_);
  if (has_quit_) return;
  console_.print_line(fmt::format("You are {} ({}).", side_name(persons_color()),
                                  persons_color() == Color::kBlack ? 'X' : 'O'));
  continue_game();
}

void TerminalGame::obey(std::string_view line) {
  const std::size_t space = std::min(line.find(' '), line.size());
  const std::string word = lower_case(line.substr(0, space));
  const std::string_view rest =
      line.substr(std::min(line.find_first_not_of(' ', space), line.size()));
  if (word.empty()) return;
  if (word == "help" || word == "?") return console_.print(kHelp);
  if (word == "undo") return undo();
  if (word == "hint") return hint();
  if (word == "level") return set_level(rest);
  if (word == "switch") return switch_sides();
  if (word == "board") return show();
  if (word == "moves") return show_moves();
  if (word == "save") return save(std::string(rest));
  if (word == "new") return start();
  if (word != "pass" && word.find_first_of("0123456789") == std::string::npos) {
    throw InputError(fmt::format("'{}' is neither a point nor a command: try 'help'", line));
  }
  play_person(parse_point(line));
}

void TerminalGame::play_person(Point move) {
  if (move == kPass && position().rule() != Rule::kRenju) {
    throw InputError("only Renju allows a pass");
  }
  if (!is_over() && has_fouls(position().rule(), persons_color())) {
    if (const std::optional<ForbiddenPoint> foul = find_foul(position(), move)) {
      throw InputError(
          fmt::format("{} is forbidden to Black: {}", to_string(move), to_string(foul->foul)));
    }
  }
  game_.play(move);
  continue_game();
}

void TerminalGame::continue_game() {
  if (!is_over() && game_.actor() != person_) {
    const Point move = think();
    game_.play(move);
    console_.print_line(fmt::format("fivefold plays {}.", to_string(move)));
  }
  show();
}

void TerminalGame::undo() {
  const std::size_t count = game_.actor() == person_ ? 2 : 1;
  if (game_.free_moves() < count) {
    throw InputError("you have no move to take back");
  }
  for (std::size_t i = 0; i < count; ++i) game_.undo();
  show();
}

void TerminalGame::hint() {
  require_in_progress(position());
  const Interrupt interrupt;
  const api::Caller caller{engine_, api::kCommandLine, interrupt.flag()};
  const api::Budget budget{setup_.budget.seconds ? setup_.budget.seconds
                                                 : caller.defaults.move_seconds};
  const Analysis analysis = api::analyze(caller, position(), budget, 1).analysis;
  console_.print_line(fmt::format("Hint: {} ({} for you).", to_string(analysis.best_move()),
                                  score_text(analysis.score())));
}

void TerminalGame::set_level(std::string_view text) {
  if (!text.empty()) setup_.level = parse_level(text);
  console_.print_line(fmt::format("The level is {}.", to_string(setup_.level)));
}

void TerminalGame::switch_sides() {
  require_in_progress(position());
  person_ = other(person_);
  continue_game();
}

void TerminalGame::save(const std::string& path) {
  if (extension_of(path).empty()) throw InputError("name a file, as in: save game.sgf");
  if (std::error_code ignored;
      path != saved_path_ && std::filesystem::exists(FilePath(path), ignored)) {
    throw InputError(path + " already exists: choose another name");
  }
  GameRecord game = record_of(game_);
  game.result = game_.result();
  (persons_color() == Color::kBlack ? game.white : game.black) =
      "fivefold, level " + to_string(setup_.level);
  write_file(path, write_record({&game, 1}, parse_written_format(extension_of(path))).bytes);
  saved_path_ = path;
  console_.print_line(fmt::format("Saved {}.", printable(path)));
}

Point TerminalGame::think() {
  if (const auto known =
          setup_.book ? book_move(*setup_.book, position(), engine_.seed()) : std::nullopt)
    return *known;
  const Interrupt interrupt;
  const api::Caller caller{engine_, api::kCommandLine, interrupt.flag()};
  Progress progress(console_);
  Observer observer;
  observer.on_iteration = [&](const Analysis& so_far) {
    progress.show(fmt::format("Thinking: depth {}", so_far.depth));
  };
  return api::choose_move(caller, position(), setup_.level, setup_.budget, observer).move;
}

void TerminalGame::show() const {
  console_.print("\n" + draw_board(position(), console_.color, referee_marks(position())) + "\n");
  if (!is_over()) return;
  console_.print_line(describe_state(position()));
  show_moves();
}

void TerminalGame::show_moves() const {
  console_.print_line("Moves: " + to_string(position().moves()));
  if (!game_.rule().is_free()) {
    console_.print_line(fmt::format("Opening, by {}: {}", display_name(game_.rule()),
                                    to_string(game_.opening_actions())));
  }
}

}  // namespace fivefold
