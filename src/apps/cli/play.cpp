#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/book_text.h"
#include "cli/commands.h"
#include "cli/terminal_game.h"
#include "common/engine_options.h"
#include "common/position_options.h"
#include "game/json.h"
#include "game/notation.h"

namespace fivefold {
namespace {

GameSetup read_setup(const Arguments& given, const Console& console) {
  const std::optional<std::string> book_path = given.text("--book");
  const std::shared_ptr<book::Book> book = book_path ? book::Book::open(*book_path) : nullptr;
  const Arguments arguments = within_book(given, book.get());
  // Swap2 is played in freestyle too, which is the usual rule here.
  const bool is_swap2 =
      parse_opening_rule(arguments.text("--opening").value_or("free")) == kSwap2Opening;
  const Game start =
      read_game(arguments, console, is_swap2 ? std::optional(Rule::kFreestyle) : std::nullopt);
  if (book) book->require_for(start.position());
  require_playable(start.position().size());
  require_in_progress(start.position());
  const std::optional<std::string> color = arguments.text("--as");
  // Moves that were given are not the person's to take back.
  const Game first = start.rule().is_free() ? Game(start.position()) : start;
  return {.start = first,
          .person = color ? first.holder_of(parse_color(*color)) : first.actor(),
          .level = read_level(arguments),
          .budget = read_budget(arguments),
          .seed = read_seed(arguments),
          .book = book};
}

ExitStatus run_play(const Arguments& arguments, const Console& console) {
  const bool json = arguments.has("--json");
  const Console table{.in = console.in,
                      .out = json ? console.err : console.out,
                      .err = console.err,
                      .color = console.color && !json,
                      .in_is_terminal = console.in_is_terminal,
                      .err_is_terminal = console.err_is_terminal};
  const std::unique_ptr<Engine> engine = make_engine(arguments);
  TerminalGame game(read_setup(arguments, console), *engine, table);
  game.run();
  if (json) {
    Json document = to_json(judge(game.position()), forbidden_points(game.position()));
    document["moves"] = to_json(game.position().moves());
    console.print_json(document);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command play_command() {
  return {"play", "Play against the engine",
          joined({level_options(),
                  {option("--as", "COLOR",
                          "Your side: black, which opens, or white (default: the side to move)"),
                   option("--time", "S", "The most seconds that the engine thinks (default 2)"),
                   opening_option(), book_option()},
                  position_options(),
                  engine_options(),
                  {flag("--json", "Talk on standard error, and print the last game as JSON")}}),
          run_play};
}

}  // namespace fivefold
