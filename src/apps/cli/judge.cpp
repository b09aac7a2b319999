#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/positions.h"
#include "cli/commands.h"
#include "common/drawing.h"
#include "common/position_options.h"
#include "game/notation.h"
#include "game/referee.h"
#include "game/renju_opening.h"

namespace fivefold {
namespace {

std::string describe(const ForbiddenPoint& forbidden) {
  std::string shapes;
  for (const std::vector<Point>& shape : forbidden.shapes) {
    shapes += (shapes.empty() ? "" : " and ") + to_string(shape);
  }
  return fmt::format("{} is forbidden to Black: {} ({})", to_string(forbidden.point),
                     to_string(forbidden.foul), shapes);
}

ExitStatus run_judge(const Arguments& arguments, const Console& console) {
  const Game game = read_game(arguments, console);
  const Position& position = game.position();
  const Verdict verdict = judge(position);
  const std::vector<ForbiddenPoint> forbidden = forbidden_points(position);
  if (arguments.has("--json")) {
    console.print_json(api::ruling_json(game));
    return ExitStatus::kDone;
  }
  console.print_line(draw_board(position, console.color, opening_marks(game)));
  if (const std::optional<RenjuOpening> opening = renju_opening(position)) {
    console.print_line("The opening is " + opening->title() + ".");
  }
  if (!game.rule().is_free()) console.print_line(describe_turn(game));
  if (!game.is_in_opening()) console.print_line(describe_state(position));
  if (verdict.foul) console.print_line(describe(*verdict.foul));
  if (!verdict.result) {
    for (const ForbiddenPoint& point : forbidden) console.print_line(describe(point));
  }
  return ExitStatus::kDone;
}

}  // namespace

Command judge_command() {
  return {"judge", "Say who has won, and which points are forbidden",
          joined({position_options(), {opening_option(), json_flag()}}), run_judge};
}

}  // namespace fivefold
