#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "common/drawing.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "common/position_options.h"
#include "common/progress.h"
#include "engine/json.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr int kLinesForPeople = 3;

std::string iteration_text(const Analysis& analysis) {
  constexpr std::size_t kMostMoves = 10;
  const std::span<const Point> moves = analysis.lines.front().moves;
  return fmt::format("depth {:>2} {:>11} {:>7} {:>7}  {}", analysis.depth,
                     score_text(analysis.score()), count_text(analysis.nodes),
                     duration_text(analysis.seconds),
                     to_string(moves.first(std::min(moves.size(), kMostMoves))));
}

void print_result(const Position& position, const Analysis& analysis,
                  const std::vector<bool>& proved, const Console& console) {
  Marks marks = referee_marks(position);
  std::string table;
  int rank = 0;
  for (const Variation& line : analysis.lines) {
    const char* certainty = proved[rank] ? " (proved)" : " (not proved)";
    ++rank;
    marks[line.moves.front()] = {std::to_string(rank), rank == 1 ? Ink::kGreen : Ink::kMagenta};
    table += fmt::format("{:>2}. {:<3} {:>11}{}  {}\n", rank, to_string(line.moves.front()),
                         score_text(line.score), is_decided(line.score) ? certainty : "",
                         to_string(line.moves));
  }
  console.print(fmt::format("\n{}\nBest for {}, at depth {} after {} nodes in {}:\n{}",
                            draw_board(position, console.color, marks), side_name(position.turn()),
                            analysis.depth, count_text(analysis.nodes),
                            duration_text(analysis.seconds), table));
}

ExitStatus run_analyze(const Arguments& arguments, const Console& console) {
  const Position position = read_position(arguments, console);
  require_in_progress(position);
  const api::Budget budget = read_budget(arguments);
  const bool json = arguments.has("--json");
  const int lines =
      arguments.integer("--lines", 1, api::kMostLines).value_or(json ? 1 : kLinesForPeople);
  const Interrupt interrupt;

  Progress progress(console);
  Observer observer;
  observer.on_iteration = [&](const Analysis& so_far) {
    if (json) {
      progress.show(iteration_text(so_far));
    } else {
      console.print_line(iteration_text(so_far));
    }
  };
  const std::unique_ptr<Engine> engine = make_engine(arguments);
  const auto [analysis, proved] = api::analyze({*engine, api::kCommandLine, interrupt.flag()},
                                               position, budget, lines, observer);
  progress.clear();

  if (json) {
    console.print_json(to_json(analysis, proved));
  } else {
    print_result(position, analysis, proved, console);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "Find the best moves and their win rates\n"
          "The first limit reached, or Ctrl-C, ends the search.",
          joined({position_options(),
                  {option("--time", "S", "Seconds to search (default 5, if no limit is given)"),
                   option("--nodes", "N", "Positions to search"),
                   option("--depth", "N", "Plies to search"),
                   option("--lines", "K", "How many moves to rank (default 3, or 1 with --json)")},
                  engine_options(),
                  {json_flag()}}),
          run_analyze};
}

}  // namespace fivefold
