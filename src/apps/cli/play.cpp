#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/commands.h"
#include "cli/terminal_game.h"
#include "common/engine_options.h"
#include "common/position_options.h"
#include "game/json.h"
#include "game/notation.h"

namespace fivefold {
namespace {

GameSetup read_setup(const Arguments& arguments, const Console& console) {
  const Position start = read_position(arguments, console);
  require_playable(start.size());
  require_in_progress(start);
  const std::optional<std::string> color = arguments.text("--as");
  const bool is_black = (color ? parse_color(*color) : start.turn()) == Color::kBlack;
  return {.start = Game(start, parse_opening_rule(arguments.text("--opening").value_or("free"))),
          .person = is_black ? Seat::kFirst : Seat::kSecond,
          .level = read_level(arguments),
          .budget = read_budget(arguments),
          .seed = read_seed(arguments)};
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
                  {option("--as", "COLOR", "Your side: black or white (default: the side to move)"),
                   option("--time", "S", "The most seconds that the engine thinks (default 2)"),
                   option("--opening", "RULE", "free (the default) or swap2, which Black opens")},
                  position_options(),
                  engine_options(),
                  {flag("--json", "Talk on standard error, and print the last game as JSON")}}),
          run_play};
}

}  // namespace fivefold
