#include "gomocup/reporter.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "common/engine_options.h"
#include "common/progress.h"
#include "game/notation.h"
#include "gomocup/request.h"

namespace fivefold {
namespace {

constexpr int kRealtimeLines = 1;
constexpr int kInfoLines = 2;

std::string evaluation_text(Score score) {
  const std::optional<int> plies = plies_to_win(score);
  return plies ? fmt::format("{}M{}", is_win(score) ? '+' : '-', std::abs(*plies))
               : std::to_string(score);
}

}  // namespace

bool Reporter::Throttle::allows() {
  if (Clock::now() < next_) return false;
  next_ = Clock::now() + gap_;
  return true;
}

Observer Reporter::live_observer() {
  Observer observer;
  if (style_.detail == 0) return observer;
  observer.on_iteration = [this](const Analysis& analysis) {
    if (rounds_.allows()) send_round(analysis);
  };
  if ((style_.detail & kRealtimeLines) == 0) return observer;
  observer.on_root_move_start = [this](Point move) {
    if (announced_ || !moves_.allows()) return;
    announced_ = move;
    realtime("POS " + coordinates(move));
  };
  observer.on_root_move_done = [this](Point move, bool loses) {
    if (std::exchange(announced_, std::nullopt) == move) realtime("DONE " + coordinates(move));
    if (loses) note_loss(move);
  };
  return observer;
}

void Reporter::summarize(const Analysis& analysis) {
  constexpr std::size_t kMostMessages = 32;
  if (const std::optional<Point> move = std::exchange(announced_, std::nullopt))
    realtime("DONE " + coordinates(*move));
  send_round(analysis);
  int rank = 0;
  const std::size_t count =
      style_.rates_all ? std::min(analysis.lines.size(), kMostMessages) : analysis.lines.size();
  for (const Variation& line : std::span(analysis.lines).first(count)) {
    const std::string label = analysis.lines.size() > 1 ? fmt::format("({}) ", ++rank) : "";
    output_(fmt::format("MESSAGE {}depth {} | {} | {} nodes | {} | {}", label, analysis.depth,
                        score_text(line.score), count_text(analysis.nodes),
                        duration_text(analysis.seconds),
                        line_text(line.moves, style_.yixin_names)));
  }
}

void Reporter::send_round(const Analysis& analysis) {
  if ((style_.detail & kInfoLines) != 0) send_blocks(analysis);
  if ((style_.detail & kRealtimeLines) == 0) return;
  for (const Variation& line : analysis.lines) {
    if (!is_loss(line.score)) continue;
    note_loss(line.moves.front());
    for (const Point twin : line.same) note_loss(twin);
  }
  realtime("BEST " + coordinates(analysis.best_move()));
  realtime(fmt::format("VAL {}", analysis.score()));
  realtime("PV " + line_text(analysis.lines.front().moves, style_.yixin_names));
  realtime("REFRESH");
}

void Reporter::send_blocks(const Analysis& analysis) const {
  const bool skips_losses =
      style_.rates_all && (style_.detail & kRealtimeLines) != 0 && !is_loss(analysis.score());
  std::vector<Variation> lines;
  for (const Variation& line : analysis.lines) {
    if (skips_losses && is_loss(line.score)) continue;
    lines.push_back(line);
    for (const Point twin : style_.rates_all ? line.same : std::vector<Point>())
      lines.push_back({line.score, {twin}});
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    output_(fmt::format("INFO PV {}", i));
    output_(fmt::format("INFO NUMPV {}", lines.size()));
    output_(fmt::format("INFO DEPTH {}", analysis.depth));
    output_("INFO EVAL " + evaluation_text(lines[i].score));
    output_(fmt::format("INFO WINRATE {:.3f}", win_rate(lines[i].score)));
    output_("INFO BESTLINE " + line_text(lines[i].moves, false));
    output_("INFO PV DONE");
  }
}

void Reporter::note_loss(Point move) {
  if (lost_.insert(move).second) realtime("LOSE " + coordinates(move));
}

void Reporter::realtime(std::string_view text) const {
  output_(fmt::format("MESSAGE REALTIME {}", text));
}

std::string Reporter::line_text(std::span<const Point> moves, bool as_names) const {
  constexpr std::size_t kMostMoves = 12;  // Yixin-Board's log has a fixed buffer.
  std::string text;
  for (const Point move : moves.first(std::min(moves.size(), kMostMoves))) {
    if (!text.empty()) text += ' ';
    text += as_names ? to_string(Point{move.y, style_.size.width - 1 - move.x}) : coordinates(move);
  }
  return text;
}

}  // namespace fivefold
