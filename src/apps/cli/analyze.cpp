#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "book/json.h"
#include "book/values.h"
#include "cli/book_text.h"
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
    const char* certainty = proved[rank] ? " (result proved, length estimated)" : " (not proved)";
    ++rank;
    marks[line.moves.front()] = {std::to_string(rank), rank == 1 ? Ink::kGreen : Ink::kMagenta};
    table += fmt::format("{:>2}. {:<3} {:>11}{}  {}{}\n", rank, to_string(line.moves.front()),
                         score_text(line.score), is_decided(line.score) ? certainty : "",
                         to_string(line.moves),
                         line.same.empty() ? "" : " (the same: " + to_string(line.same) + ")");
  }
  console.print(fmt::format("\n{}\nBest for {}, at depth {} after {} nodes in {}:\n{}",
                            draw_board(position, console.color, marks), side_name(position.turn()),
                            analysis.depth, count_text(analysis.nodes),
                            duration_text(analysis.seconds), table));
}

void print_advice(const Game& game, const Advice& advice, const Console& console) {
  constexpr std::size_t kMostChoices = 8;
  Marks marks = opening_marks(game);
  std::string fifths;
  char letter = 'A';
  for (const Variation& line :
       std::span(advice.fifth_moves).first(std::min<std::size_t>(advice.fifth_moves.size(), 26))) {
    marks[line.moves.front()] = {{letter}, Ink::kMagenta};
    fifths += fmt::format(" {}. {:<3} {:>11}\n", letter++, to_string(line.moves.front()),
                          score_text(line.score));
  }
  console.print(fmt::format("\n{}\n{}\nWhat each choice is worth to that player:\n",
                            draw_board(game.position(), console.color, marks),
                            describe_turn(game)));
  for (std::size_t i = 0; i < std::min(advice.turns.size(), kMostChoices); ++i) {
    const RatedTurn& turn = advice.turns[i];
    std::string by_offers;
    for (const Score score : turn.by_offers)
      by_offers += fmt::format(" {:.0f}%", 100 * win_rate(score));
    console.print_line(
        fmt::format("{:>2}. {:>11}  {}{}", i + 1, score_text(turn.score), to_string(turn.actions),
                    by_offers.empty() ? "" : "  (Black with 1, 2, … offers:" + by_offers + ")"));
  }
  if (!fifths.empty()) console.print("Black's fifth moves:\n" + fifths);
}

ExitStatus run_analyze(const Arguments& arguments, const Console& console) {
  const std::optional<std::string> book_path = arguments.text("--book");
  const Game game = read_game(
      within_book(arguments, book_path ? book::Book::find(*book_path).get() : nullptr), console);
  const Position& position = game.position();
  require_in_progress(position);
  const api::Budget budget = read_budget(arguments);
  const bool json = arguments.has("--json");
  const int lines =
      arguments.integer("--lines", 1, api::kMostLines).value_or(json ? 1 : kLinesForPeople);
  const std::unique_ptr<book::Book> book =
      book_path ? book::Book::open_or_make(*book_path, position) : nullptr;
  const book::Exploration known = book ? explore(*book, position) : book::Exploration();
  const Interrupt interrupt;

  Progress progress(console);
  Observer observer;
  observer.on_iteration = [&](const Analysis& so_far) {
    if (json || game.is_in_opening()) {
      progress.show(iteration_text(so_far));
    } else {
      console.print_line(iteration_text(so_far));
    }
  };
  const std::unique_ptr<Engine> engine = make_engine(arguments);
  const api::GameAnalysis found =
      api::analyze({*engine, api::kCommandLine, interrupt.flag()}, game, budget, lines, observer);
  progress.clear();

  if (json) {
    Json document = to_json(found);
    if (book) document["book"] = to_json(known);
    console.print_json(document);
  } else if (found.advice) {
    print_advice(game, *found.advice, console);
  } else {
    print_result(position, found.lines.analysis, found.lines.proved, console);
    constexpr int kOpeningStones = 5;
    if (position.rule() == Rule::kRenju &&
        position.size().area() - position.count(Stone::kEmpty) < kOpeningStones) {
      console.print_line(
          "These figures are for free Renju. For a tournament's rule, add --opening.");
    }
  }
  if (book && !json) print_book_moves(known, console);
  if (book && !game.is_in_opening()) keep_analysis(*book, position, found.lines.analysis);
  return ExitStatus::kDone;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "Find the best moves and their win rates\n"
          "The first limit reached, or Ctrl-C, ends the search.",
          joined({position_options(),
                  {opening_option(), book_option(),
                   option("--time", "S", "Seconds to search (default 5, if no limit is given)"),
                   option("--nodes", "N", "Positions to search"),
                   option("--depth", "N", "Plies to search"),
                   option("--lines", "K", "How many moves to rank (default 3, or 1 with --json)")},
                  engine_options(),
                  {json_flag()}}),
          run_analyze};
}

}  // namespace fivefold
