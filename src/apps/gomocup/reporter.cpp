#include "gomocup/reporter.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "common/engine_options.h"
#include "common/progress.h"
#include "game/notation.h"
#include "gomocup/request.h"

namespace fivefold {

Reporter::Reporter(Output output, Size size, bool yixin_names)
    : output_(std::move(output)), size_(size), yixin_names_(yixin_names) {}

Observer Reporter::live_observer() const {
  Observer observer;
  observer.on_root_move_start = [this](Point move) { realtime("POS " + coordinates(move)); };
  observer.on_root_move_done = [this](Point move, bool loses) {
    realtime("DONE " + coordinates(move));
    if (loses) realtime("LOSE " + coordinates(move));
  };
  observer.on_iteration = [this](const Analysis& analysis) {
    realtime("BEST " + coordinates(analysis.best_move()));
    realtime(fmt::format("VAL {}", analysis.score()));
    realtime("PV " + line_text(analysis.lines.front().moves));
    realtime("REFRESH");
  };
  return observer;
}

void Reporter::summarize(const Analysis& analysis) const {
  int rank = 0;
  for (const Variation& line : analysis.lines) {
    const std::string label = analysis.lines.size() > 1 ? fmt::format("({}) ", ++rank) : "";
    output_(fmt::format("MESSAGE {}depth {} | {} | {} nodes | {} | {}", label, analysis.depth,
                        score_text(line.score), count_text(analysis.nodes),
                        duration_text(analysis.seconds), line_text(line.moves)));
  }
}

void Reporter::realtime(std::string_view text) const {
  output_(fmt::format("MESSAGE REALTIME {}", text));
}

std::string Reporter::line_text(std::span<const Point> moves) const {
  constexpr std::size_t kMostMoves = 12;  // Yixin-Board's log has a fixed buffer.
  std::string text;
  for (const Point move : moves.first(std::min(moves.size(), kMostMoves))) {
    if (!text.empty()) text += ' ';
    text += yixin_names_ ? to_string(Point{move.y, size_.width - 1 - move.x}) : coordinates(move);
  }
  return text;
}

}  // namespace fivefold
