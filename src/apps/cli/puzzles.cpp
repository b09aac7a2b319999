#include "study/puzzles.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/study_options.h"
#include "common/drawing.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "common/progress.h"
#include "common/record_options.h"
#include "study/json.h"
#include "study/reports.h"

namespace fivefold {
namespace {

// The solutions come last, so that they spoil nothing.
void print_puzzles(const std::vector<Puzzle>& puzzles, const Console& console) {
  std::size_t number = 0;
  for (const Puzzle& puzzle : puzzles) {
    console.print_line(fmt::format(
        "{}. {}{} Difficulty {}, {} ({})", ++number,
        puzzle.title.empty() ? "" : printable(puzzle.title) + ": ", task_text(puzzle),
        puzzle.difficulty, to_string(puzzle.position.rule()), printable(origin_text(puzzle))));
    console.print_line(draw_board(puzzle.position, console.color, referee_marks(puzzle.position)));
  }
  number = 0;
  for (const Puzzle& puzzle : puzzles) {
    console.print_line(fmt::format("Solution {}: {}. {}", ++number, to_string(puzzle.line),
                                   solutions_text(puzzle)));
  }
}

PuzzleSet mine_with_progress(const std::vector<SourcedGame>& games, const Arguments& arguments,
                             const Console& console) {
  const Interrupt interrupt;
  PuzzleOptions options;
  options.nodes = arguments.count("--nodes", 1).value_or(options.nodes);
  options.count = arguments.count("--count", 1);
  options.most_solutions = arguments.count("--solutions", 1);
  options.is_easiest_first = arguments.has("--easiest-first");
  const std::unique_ptr<Engine> engine = make_engine(arguments, core_count());
  Progress progress(console);
  return api::find_puzzles({*engine, api::kCommandLine, interrupt.flag()}, games, options,
                           [&](std::size_t done) { progress.show("games", done, games.size()); });
}

std::string report(const PuzzleSet& set, const std::string& format) {
  if (format == "json") return json_text(to_json(set)) + '\n';
  return format == "sgf" ? puzzles_sgf(set.puzzles) : puzzles_html(set.puzzles);
}

ExitStatus run_puzzles(const Arguments& arguments, const Console& console) {
  const std::optional<ReportFile> out = read_report_file(arguments);
  const std::vector<SourcedGame> games =
      read_all_games(input_paths(arguments, "FILE", console), arguments, console);
  const PipeShield shield;
  const PuzzleSet set = mine_with_progress(games, arguments, console);
  for (const std::string& warning : set.warnings) warn(console, warning);
  for (const auto& [source, title, why] : set.left_out) {
    console.err << printable(fmt::format("left out: {}{}: {}", source,
                                         title.empty() ? "" : " (" + title + ")", why))
                << '\n';
  }

  const bool writes = out && (!set.puzzles.empty() || out->format == "json");
  if (writes) write_file(out->path, report(set, out->format));
  if (arguments.has("--json")) {
    console.print_json(to_json(set));
    return ExitStatus::kDone;
  }
  if (!out) print_puzzles(set.puzzles, console);
  console.print_line(fmt::format("{} puzzle{} from {} game{}{}.", set.puzzles.size(),
                                 set.puzzles.size() == 1 ? "" : "s", games.size(),
                                 games.size() == 1 ? "" : "s",
                                 writes ? ", written to " + printable(out->path) : ""));
  return ExitStatus::kDone;
}

}  // namespace

Command puzzles_command() {
  return {
      "puzzles", "Find positions with a proved win in games, and grade them",
      joined({study_options(),
              {option("--count", "N", "Keep this many, spread over the difficulties"),
               option("--solutions", "N", "Leave out a puzzle with more first moves that solve it"),
               flag("--easiest-first", "Sort them by difficulty, and not as they come"),
               option("--nodes", "N",
                      fmt::format("For each search (default {})", PuzzleOptions::kDefaultNodes))}}),
      run_puzzles};
}

}  // namespace fivefold
