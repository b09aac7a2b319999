#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/terminal_game.h"
#include "common/engine_options.h"
#include "common/position_options.h"
#include "game/error.h"
#include "game/json.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr double kMoveSeconds = 2;

bool read_swap2(const Arguments& arguments, const Position& start) {
  const std::string opening = arguments.text("--opening").value_or("free");
  if (lower_case(opening) == "free") return false;
  if (lower_case(opening) != "swap2") {
    throw InputError(fmt::format("'{}' is not an opening rule: use free or swap2", opening));
  }
  if (start != Position(start.size(), start.rule())) {
    throw InputError("Swap2 starts from an empty board, so it takes no position");
  }
  return true;
}

GameSetup read_setup(const Arguments& arguments, const Console& console) {
  const Position start = read_position(arguments, console);
  require_playable(start.size());
  require_in_progress(start);
  const std::optional<std::string> color = arguments.text("--as");
  return {.start = start,
          .person = color ? parse_color(*color) : start.turn(),
          .level = read_level(arguments),
          .seconds = arguments.seconds("--time").value_or(kMoveSeconds),
          .swap2 = read_swap2(arguments, start),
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
