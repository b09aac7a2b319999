#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/error.h"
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
#include "study/summary.h"

namespace fivefold {
namespace {

void print_move(const MoveReview& move, const Console& console) {
  constexpr std::array kInks{Ink::kFaint,  Ink::kFaint,   Ink::kBlue,
                             Ink::kYellow, Ink::kMagenta, Ink::kRed};
  const std::string verdict = paint(fmt::format("{:<10}", verdict_text(move.verdict)),
                                    kInks[static_cast<int>(move.verdict)], console.color);
  std::string reason = move.reason() + doubt_text(move);
  if (move.verdict == MoveVerdict::kGood && !move.better_line.empty() && !move.forced &&
      move.win_rate_before < 1) {
    reason += fmt::format(" ({} keeps {})", to_string(move.better_line.front()),
                          percent_text(move.win_rate_before));
  }
  console.print_line(fmt::format("{:>4}. {} {:<4} {:>4}  {}  {}", move.number, side_name(move.side),
                                 to_string(move.move), percent_text(move.win_rate), verdict,
                                 reason));
  if (move.verdict >= MoveVerdict::kInaccuracy && !move.better_line.empty()) {
    console.print_line(fmt::format("{:17}{:>4}{:14}{}", "", percent_text(move.win_rate_before), "",
                                   better_text(move)));
  }
}

void print_moves(const GameReview& review, const Console& console) {
  std::vector<Point> opening;
  for (const MoveReview& move : review.moves) {
    if (move.is_opening) opening.push_back(move.move);
  }
  if (!opening.empty()) console.print_line("Prepared opening, not judged: " + to_string(opening));
  for (const ChoiceReview& choice : review.choices)
    console.print_line("      " + choice_text(choice));
  for (const MoveReview& move : review.moves) {
    if (!move.is_opening) print_move(move, console);
  }
}

void print_turning_point(const ReviewedGame& entry, const Console& console) {
  const MoveReview* turn = turning_point(*entry.review);
  if (turn == nullptr) return;
  Marks marks;
  if (!turn->better_line.empty()) marks[turn->better_line.front()] = {"*", Ink::kGreen};
  Position position = position_after(entry.game, turn->number - 1);
  position.play(turn->move);
  console.print_line(fmt::format("After {}, with * on the better move:", move_text(*turn)));
  console.print_line(draw_board(position, console.color, marks));
}

// Among several games, each gets only its summary.
void print_review(const ReviewedGame& entry, bool in_full, const Console& console) {
  const GameReview& review = *entry.review;
  const std::string heading = heading_of(entry.game);
  console.print_line(printable(entry.source + (heading.empty() ? "" : ": " + heading)));
  console.print_line(describe_game(entry.game));
  if (in_full) {
    console.print_line();
    print_moves(review, console);
    console.print_line("\nBlack's win rate, with ^ at the turning point:\n" +
                       win_rate_graph(review));
    print_turning_point(entry, console);
  }
  for (const Color side : kColors)
    console.print_line(side_name(side) + ": " + side_summary(review, side));
  console.print_line(turning_point_text(review));
  for (const std::string& note : caveats(review)) console.print_line(note);
}

std::string report(std::span<const ReviewedGame> games, const std::string& format) {
  if (format == "json") return json_text(to_json(games)) + '\n';
  return format == "sgf" ? review_sgf(games) : review_html(games);
}

void review_with_progress(std::span<ReviewedGame> games, const Arguments& arguments,
                          const Console& console) {
  const Interrupt interrupt;
  const api::Budget budget = read_budget(arguments);
  if (budget.seconds && budget.nodes) throw InputError("give --time or --nodes, not both");
  const std::unique_ptr<Engine> engine = make_engine(arguments, core_count());
  std::uint64_t total = 0;
  for (const ReviewedGame& entry : games) total += main_moves(entry.game).size();
  const std::uint64_t first_moves = games.empty() ? 0 : main_moves(games.front().game).size();
  std::uint64_t done = 0;
  Progress progress(console);
  api::review({*engine, api::kCommandLine, interrupt.flag()}, games, budget,
              [&](const MoveReview&) {
                // A game's moves all come in its last round, so they tell little of the time left.
                if (++done <= first_moves)
                  return progress.show(fmt::format("reviewing moves {}/{}", done, total));
                progress.show(fmt::format("reviewing {} games: moves", games.size()), done, total);
              });
}

ExitStatus run_review(const Arguments& arguments, const Console& console) {
  const std::optional<ReportFile> out = read_report_file(arguments);
  const std::optional<std::uint64_t> opening = arguments.count("--opening");
  std::vector<ReviewedGame> games;
  for (SourcedGame& found :
       read_all_games(input_paths(arguments, "FILE", console), arguments, console)) {
    found.game.opening_moves = opening.value_or(found.game.opening_moves);
    games.push_back({std::move(found.game), std::move(found.source)});
  }
  const PipeShield shield;
  review_with_progress(games, arguments, console);

  for (const ReviewedGame& entry : games) {
    if (!entry.review) {
      warn(console, entry.source + ": " + entry.error);
    } else if (!arguments.has("--json")) {
      if (&entry != &games.front()) console.print_line();
      print_review(entry, games.size() == 1 || arguments.has("--moves"), console);
    }
  }
  if (arguments.has("--json")) console.print_json(to_json(games));
  if (out) write_file(out->path, report(games, out->format));
  return ExitStatus::kDone;
}

}  // namespace

Command review_command() {
  return {"review",
          "Explain where a game was won and lost\n"
          "Each move gets a win rate, a verdict and a reason, and each error a better move.",
          joined({study_options(),
                  {option("--time", "S", "For each game (default: a third of a second a move)"),
                   option("--nodes", "N", "For each search, in place of a time"),
                   option("--opening", "N",
                          "Leave this many prepared moves unjudged (default: the record's)"),
                   flag("--moves",
                        "With several games, print every move and not just the summaries")}}),
          run_review};
}

}  // namespace fivefold
