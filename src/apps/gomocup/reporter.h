#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include <optional>
#include <set>
#include "search/analysis.h"

namespace fivefold {

// Sends one line to the manager.
using Output = std::function<void(std::string_view line)>;

// Tells the manager about one search, no faster than it can draw.
class Reporter {
 public:
  struct Style {
    Size size;
    bool yixin_names = false;  // Moves are named as Yixin-Board shows them, and not as x,y.
    int detail = 0;            // As Settings::detail.
    bool rates_all = false;    // Twins get a line each, and moves that lose only a LOSE.
  };

  Reporter(Output output, Style style) : output_(std::move(output)), style_(style) {}

  // The Reporter must outlive the search.
  [[nodiscard]] Observer live_observer();
  // The last round of those lines, and a message for each of the best moves.
  void summarize(const Analysis& analysis);

 private:
  // True at most once in each such time.
  class Throttle {
   public:
    explicit Throttle(std::chrono::milliseconds gap) : gap_(gap) {}
    bool allows();

   private:
    std::chrono::milliseconds gap_;
    Clock::time_point next_;
  };

  void send_round(const Analysis& analysis);
  void send_blocks(const Analysis& analysis) const;
  void note_loss(Point move);
  void realtime(std::string_view text) const;
  [[nodiscard]] std::string line_text(std::span<const Point> moves, bool as_names) const;

  Output output_;
  Style style_;
  Throttle moves_{std::chrono::milliseconds(16)};
  Throttle rounds_{std::chrono::milliseconds(110)};
  std::optional<Point> announced_;  // Its POS is out, and its DONE is not.
  std::set<Point> lost_;
};

}  // namespace fivefold
