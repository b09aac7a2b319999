#include "cli/book_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "book/json.h"
#include "common/drawing.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr std::size_t kLetters = 26;

std::string tally_text(const book::Tally& tally) {
  return fmt::format("{} game{}: Black won {}, White {}, {} drawn", tally.games,
                     tally.games == 1 ? "" : "s", tally.black_wins, tally.white_wins, tally.draws);
}

// For the side to move there, or for the one that has just moved.
std::string value_text(const book::Entry& entry, bool is_for_mover) {
  const std::optional<double> rate = entry.win_rate();
  if (!rate || !entry.note) return "";
  const double own = is_for_mover ? 1 - *rate : *rate;
  if (entry.note->proved != 0) return own > 0 ? "proved win" : "proved loss";
  return fmt::format("{:.1f}%{}", 100 * own, entry.note->has_own_score() ? "" : " imported");
}

void print_lines(std::string_view heading, const std::vector<book::PlayedLine>& lines,
                 const Position& board, const Console& console) {
  constexpr std::size_t kMostShown = 10;
  if (!lines.empty()) console.print_line(heading);
  for (const auto& [moves, tally] : std::span(lines).first(std::min(lines.size(), kMostShown))) {
    const std::string name = book::opening_title(board, moves);
    console.print_line(fmt::format("    {}{}, {}", to_string(moves), name.empty() ? "" : " " + name,
                                   tally_text(tally)));
  }
}

}  // namespace

void print_book_board(const Position& position, const book::Exploration& found,
                      const Console& console) {
  Marks marks = referee_marks(position);
  for (std::size_t i = 0; i < std::min(found.moves.size(), kLetters); ++i) {
    marks[found.moves[i].move] = {{static_cast<char>('a' + i)},
                                  i == 0 ? Ink::kGreen : Ink::kMagenta};
  }
  marks.erase(kPass);
  console.print_line(draw_board(position, console.color, marks));
}

void print_book_moves(const book::Exploration& found, const Console& console) {
  const std::string value = value_text(found.here, false);
  console.print_line(fmt::format("In the book, {}.{}", tally_text(found.here.tally),
                                 value.empty() ? "" : " For the side to move: " + value + "."));
  std::istringstream comment(found.here.note.value_or(book::Note()).comment);
  for (std::string line; std::getline(comment, line);) console.print_line(printable(line));
  for (const book::PointMark& mark : found.marks) {
    if (!mark.text.empty())
      console.print_line(to_string(mark.point) + " is labelled " + printable(mark.text));
  }
  if (!found.moves.empty()) console.print_line("   move   games  black  white  drawn  value");
  std::size_t rank = 0;
  for (const auto& [move, same, after] : found.moves) {
    const std::string remark = after.note.value_or(book::Note()).comment;
    const auto [games, black_wins, white_wins, draws] = after.tally;
    std::string line =
        fmt::format("{}  {:<4} {:>7} {:>6} {:>6} {:>6}  {:<14} {}{}",
                    rank < kLetters ? static_cast<char>('a' + rank) : ' ', to_string(move), games,
                    black_wins, white_wins, draws, value_text(after, true),
                    same.empty() ? "" : "(the same: " + to_string(same) + ") ",
                    printable(remark.substr(0, remark.find('\n'))));
    console.print_line(line.erase(line.find_last_not_of(' ') + 1));
    ++rank;
  }
}

void print_player(const book::PlayerReport& report, const Position& empty_board,
                  const Console& console) {
  for (const Color color : kColors) {
    const auto& [tally, openings, departures] = report.sides[index_of(color)];
    console.print_line(fmt::format("As {}, {}", side_name(color), tally_text(tally)));
    print_lines("  Openings:", openings, empty_board, console);
    print_lines("  Leaves the book with the last move of:", departures, empty_board, console);
  }
  if (report.reviewed_games == 0) {
    return console.print_line(
        "No game is reviewed. To count mistakes, add what 'fivefold review --out FILE.sgf' "
        "writes.");
  }
  console.print_line(fmt::format("Mistakes, in {} reviewed games:", report.reviewed_games));
  for (const auto& [kind, count] : report.mistakes)
    console.print_line(fmt::format("{:>6}  {}", count, printable(kind)));
}

Arguments within_book(Arguments arguments, const book::Book* book) {
  if (book == nullptr) return arguments;
  if (!arguments.has("--rule")) arguments.add("--rule", to_string(book->empty_board().rule()));
  if (!arguments.has("--size")) arguments.add("--size", to_string(book->empty_board().size()));
  return arguments;
}

}  // namespace fivefold
