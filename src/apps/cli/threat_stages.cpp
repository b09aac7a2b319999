#include "cli/threat_stages.h"

#include <fmt/core.h>

#include <functional>

#include "classic/explanation.h"
#include "common/drawing.h"

namespace fivefold {
namespace {

using classic::PerDirection;
using classic::PointThreats;
using classic::Window;

class StagePrinter {
 public:
  StagePrinter(const Position& position, const classic::ThreatMap& map, const Console& console)
      : position_(position), map_(map), console_(console) {}

  void heading(int stage, std::string_view title) const {
    console_.print(fmt::format("{}, stage {}: {}", side_name(map_.own), stage, title));
  }

  // One number for each point.
  void values(int stage, std::string_view title,
              const std::function<int(const PointThreats&)>& value) const {
    board(stage, title, [&](Point point) { return value(map_.points[point]); });
  }

  void directions(int stage, std::string_view title, PerDirection PointThreats::*member) const {
    for (int direction = 0; direction < std::ssize(kDirections); ++direction) {
      values(stage, fmt::format("{} in the {}", title, classic::direction_name(direction)),
             [&](const PointThreats& point) { return (point.*member)[direction]; });
    }
  }

  // How many of the chosen windows have each point in their body.
  void windows(int stage, std::string_view title,
               const std::function<bool(const Window&)>& is_chosen) const {
    classic::PointMap<int> counts(position_.size());
    for (const Window& window : map_.windows) {
      if (!is_chosen(window)) continue;
      for (const Point point : window.body()) ++counts[point];
    }
    board(stage, fmt::format("{} over each point", title),
          [&](Point point) { return counts[point]; });
  }

  void best_sums() const {
    std::string sums;
    for (const auto& [grade, sum] : map_.best_sums) {
      sums += fmt::format("{}{} for {}", sums.empty() ? "" : ", ", sum, grade);
    }
    heading(5, fmt::format("best sums: {}\n\n", sums.empty() ? "none" : sums));
  }

 private:
  void board(int stage, std::string_view title, const std::function<int(Point)>& value) const {
    Marks marks;
    for (const Point point : position_.points_with(Stone::kEmpty)) {
      if (value(point) != 0) marks[point] = {std::to_string(value(point)), Ink::kGreen};
    }
    heading(stage, title);
    console_.print_line(marks.empty() ? ": none\n"
                                      : '\n' + draw_board(position_, console_.color, marks));
  }

  const Position& position_;
  const classic::ThreatMap& map_;
  const Console& console_;
};

}  // namespace

void print_threat_stages(const Position& position, const classic::ThreatMap& map,
                         const Console& console) {
  const StagePrinter print(position, map, console);
  print.windows(1, "five-windows", &Window::is_five);
  print.windows(1, "six-windows", std::not_fn(&Window::is_five));
  print.directions(2, "attack values", &PointThreats::attacks);
  print.values(2, "flags", [](const PointThreats& point) { return classic::total(point.attacks); });
  print.windows(3, "full windows", &Window::is_full);
  print.windows(3, "overfull windows", &Window::is_overfull);
  print.values(3, "flags with delay marks", &PointThreats::flag);
  print.directions(4, "weights", &PointThreats::weights);
  print.values(4, "sums", &PointThreats::sum);
  print.values(5, "candidates", &PointThreats::candidate);
  print.best_sums();
  print.values(5, "grades", &PointThreats::grade);
}

}  // namespace fivefold
