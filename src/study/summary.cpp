#include "study/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "game/notation.h"

namespace fivefold {
namespace {

const MoveReview* worst_error(const GameReview& review) {
  const MoveReview* worst = nullptr;
  for (const MoveReview& move : review.moves) {
    if (move.verdict >= MoveVerdict::kMistake && (worst == nullptr || move.loss() >= worst->loss()))
      worst = &move;
  }
  return worst;
}

// For a side that was well behind before this move: its last move from a level position.
const MoveReview* start_of_decline(const GameReview& review, const MoveReview& turn) {
  constexpr double kWellBehind = 0.25;
  constexpr double kLevel = 0.4;
  const MoveReview* start = nullptr;
  for (const MoveReview& move : std::span(review.moves).first(turn.number - 1)) {
    if (move.side == turn.side && !move.is_opening && move.win_rate_before >= kLevel) start = &move;
  }
  return turn.win_rate_before < kWellBehind ? start : nullptr;
}

// The same side's last fatal error, if that came after the turning point.
const MoveReview* final_error(const GameReview& review, const MoveReview& turn) {
  if (review.moves.back().win_rate_of(turn.side) > 0) return nullptr;
  const MoveReview* last = nullptr;
  for (const MoveReview& move : std::span(review.moves).subspan(turn.number)) {
    const bool is_fatal = move.win_rate < kHopeless && move.win_rate_before >= kHopeless;
    if (move.side == turn.side && is_fatal && move.verdict >= MoveVerdict::kInaccuracy)
      last = &move;
  }
  return last;
}

// As in a problem, or after an opening that was not even.
std::optional<Color> side_lost_throughout(const GameReview& review) {
  for (const Color side : kColors) {
    const auto is_lost = [&](const MoveReview& move) {
      return move.is_opening || (move.side == side ? move.was_lost : move.win_rate == 1);
    };
    if (!review.moves.empty() && std::ranges::all_of(review.moves, is_lost)) return side;
  }
  return std::nullopt;
}

std::string error_text(const MoveReview& move) {
  return fmt::format("{} ({} to {}): {}", move_text(move), percent_text(move.win_rate_before),
                     percent_text(move.win_rate), move.reason());
}

void add_sentence(std::string& text, const std::string& sentence) {
  if (sentence.empty()) return;
  text += (text.empty() ? "" : " ") + sentence + (sentence.ends_with("…") ? "" : ".");
}

std::string graph_row(const std::vector<double>& columns, int row, int rows) {
  constexpr std::array kBlocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  std::string text = row == rows - 1   ? "100% ┤"
                     : row == rows / 2 ? " 50% ┤"
                     : row == 0        ? "  0% ┤"
                                       : "     │";
  for (const double rate : columns) {
    text += kBlocks[std::clamp<long>(std::lround((rate * rows - row) * 8), 0, 8)];
  }
  return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace

// The root of the mean square lets one blunder weigh more than many slight slips.
std::optional<double> accuracy(const GameReview& review, Color side) {
  constexpr double kLossThatHalves = 0.25;
  double squares = 0;
  int count = 0;
  for (const MoveReview& move : review.moves) {
    if (move.side != side || move.was_lost || move.is_opening) continue;
    squares += move.loss() * move.loss();
    ++count;
  }
  if (count == 0) return std::nullopt;
  return 100 * std::exp2(-std::sqrt(squares / count) / kLossThatHalves);
}

int count_verdicts(const GameReview& review, Color side, MoveVerdict verdict) {
  return static_cast<int>(std::ranges::count_if(review.moves, [&](const MoveReview& move) {
    return move.side == side && move.verdict == verdict;
  }));
}

const MoveReview* turning_point(const GameReview& review) {
  constexpr double kClearLead = 0.7;
  if (review.moves.empty()) return nullptr;
  const double black_at_end = review.moves.back().win_rate_of(Color::kBlack);
  if (std::max(black_at_end, 1 - black_at_end) < kClearLead) return worst_error(review);

  const Color loser = black_at_end < 0.5 ? Color::kBlack : Color::kWhite;
  const MoveReview* turn = nullptr;
  double largest = 0;
  double best_later = 0;
  for (auto move = review.moves.rbegin(); move != review.moves.rend(); ++move) {
    best_later = std::max(best_later, move->win_rate_of(loser));
    // Giving up a lead does not yet lose a game, so only the fall below level counts.
    const double lasting_loss = std::min(move->win_rate_before, 0.5) - best_later;
    if (move->side == loser && move->verdict >= MoveVerdict::kInaccuracy &&
        lasting_loss > largest) {
      largest = lasting_loss;
      turn = &*move;
    }
  }
  return turn;
}

std::string move_text(const MoveReview& move) {
  return fmt::format("{}. {}", move.number, to_string(move.move));
}

std::string percent_text(double win_rate) {
  const long percent = std::lround(100 * win_rate);
  return fmt::format("{}%", win_rate > 0 && win_rate < 1 ? std::clamp(percent, 1L, 99L) : percent);
}

std::string verdict_text(MoveVerdict verdict) {
  return verdict == MoveVerdict::kMissedWin ? "missed win" : to_string(verdict);
}

std::string better_text(const MoveReview& move) {
  if (move.better_line.empty()) return {};
  std::vector<Point> rest(move.better_line.begin() + 1, move.better_line.end());
  // The reason has given the line.
  if (std::ranges::count(move.reasons, Reason::Kind::kMissesWin, &Reason::kind) > 0) rest.clear();
  return fmt::format("Better was {}{}", to_string(move.better_line.front()),
                     rest.empty() ? "" : ", then " + line_text(rest, 6));
}

std::string doubt_text(const MoveReview& move) { return move.is_doubtful ? " (a close call)" : ""; }

std::string side_summary(const GameReview& review, Color side) {
  const std::optional<double> percent = accuracy(review, side);
  std::string text = percent ? fmt::format("accuracy {:.0f}%", *percent) : "no move to judge";
  for (const MoveVerdict verdict : {MoveVerdict::kInaccuracy, MoveVerdict::kMistake,
                                    MoveVerdict::kMissedWin, MoveVerdict::kBlunder}) {
    const int count = count_verdicts(review, side, verdict);
    if (count == 0) continue;
    const std::string plural =
        verdict == MoveVerdict::kInaccuracy ? "inaccuracies" : verdict_text(verdict) + 's';
    text += fmt::format(", {} {}", count, count == 1 ? verdict_text(verdict) : plural);
  }
  return text;
}

std::string turning_point_text(const GameReview& review) {
  const MoveReview* move = turning_point(review);
  if (move == nullptr) {
    const std::optional<Color> side = side_lost_throughout(review);
    return side ? side_name(*side) + " was lost from the start."
                : "No single move turned the game.";
  }
  const std::string side = side_name(move->side);
  std::string text;
  add_sentence(text, fmt::format("The turning point is {}'s {}", side, error_text(*move)));
  add_sentence(text, better_text(*move));
  if (const MoveReview* start = start_of_decline(review, *move)) {
    add_sentence(text, fmt::format("{} had been losing ground since move {}", side, start->number));
  }
  if (const MoveReview* last = final_error(review, *move)) {
    add_sentence(text, "The last chance went with " + error_text(*last));
    add_sentence(text, better_text(*last));
  }
  return text;
}

std::vector<std::string> caveats(const GameReview& review) {
  std::vector<std::string> notes;
  if (review.moves_after_end > 0) {
    notes.push_back(fmt::format("The game ends at move {}; the record goes on to move {}.",
                                review.moves.size(), review.moves.size() + review.moves_after_end));
  }
  for (const Color loser : kColors) {
    constexpr double kPlayable = 0.2;
    if (review.moves.empty() || review.result != win_for(opponent(loser))) continue;
    const MoveReview& last = review.moves.back();
    if (last.win_rate_of(loser) < kPlayable || last.forced == WinMethod::kFive) continue;
    notes.push_back(
        fmt::format("{} lost, but not on the board: the last position still gave it {}.",
                    side_name(loser), percent_text(last.win_rate_of(loser))));
  }
  if (review.was_stopped) notes.emplace_back("Stopped early: the first moves had only a glance.");
  return notes;
}

std::string win_rate_graph(const GameReview& review, int width) {
  constexpr int kRows = 8;
  constexpr int kAxisWidth = 6;
  const int moves = static_cast<int>(review.moves.size());
  if (moves == 0) return {};
  const int room = std::max(width - kAxisWidth, 10);
  const int count = moves > room ? room : moves * std::min(room / moves, 3);
  const auto column_of = [&](int number) { return (number * count - 1) / moves; };

  std::vector<double> columns;
  for (int column = 0; column < count; ++column) {
    const int index = ((column + 1) * moves - 1) / count;
    columns.push_back(review.moves[index].win_rate_of(Color::kBlack));
  }
  std::string text;
  for (int row = kRows - 1; row >= 0; --row) text += graph_row(columns, row, kRows);

  std::string axis(kAxisWidth + count, ' ');
  const int step = moves > 2 * room ? 50 : moves > 20 ? 10 : 5;
  for (int number = step; number <= moves; number += step) {
    const std::string label = std::to_string(number);
    axis.replace(kAxisWidth + column_of(number) + 1 - label.size(), label.size(), label);
  }
  axis.replace(0, 4, "move");
  if (const MoveReview* turn = turning_point(review)) {
    text += std::string(kAxisWidth + column_of(turn->number), ' ') + "^\n";
  }
  return text + axis.substr(0, axis.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace fivefold
