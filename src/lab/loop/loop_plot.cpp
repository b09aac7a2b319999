#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/markup.h"
#include "lab/loop/loop_history.h"

namespace fivefold::lab {
namespace {

// From one round number to another, which lie at `start` and `end` in the picture.
struct Axis {
  Axis(double least, double most, double first_pixel, double last_pixel)
      : start(first_pixel), end(last_pixel) {
    const double rough = (most - least) / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    first = static_cast<int>(std::floor(least / step));
    last = static_cast<int>(std::ceil(most / step));
  }

  [[nodiscard]] double pixel(double value) const {
    return std::round(start + (end - start) * (value / step - first) / (last - first));
  }

  double start;
  double end;
  double step;
  int first;  // In steps.
  int last;
};

std::string number_text(double value) { return fmt::format("{:g}", value); }

void add_label(Element svg, double x, double y, const char* anchor, const std::string& text) {
  svg.add("text", {{"x", x}, {"y", y}, {"text-anchor", anchor}}).text(text);
}

void add_axes(Element svg, const Axis& hours, const Axis& elo) {
  std::string grid;
  for (int tick = hours.first; tick <= hours.last; ++tick) {
    const double x = hours.pixel(tick * hours.step);
    grid += fmt::format("M{} {}V{}", x, elo.start, elo.end);
    add_label(svg, x, elo.start + 18, "middle", number_text(tick * hours.step));
  }
  for (int tick = elo.first; tick <= elo.last; ++tick) {
    const double y = elo.pixel(tick * elo.step);
    grid += fmt::format("M{} {}H{}", hours.start, y, hours.end);
    add_label(svg, hours.start - 8, y + 4, "end", number_text(tick * elo.step));
  }
  svg.add("path", {{"d", grid}, {"stroke", "#ddd"}});
  add_label(svg, (hours.start + hours.end) / 2, elo.start + 40, "middle", "core-hours");
  add_label(svg, hours.start, elo.end - 16, "start",
            "Elo over the first network. A hollow dot was not promoted.");
}

}  // namespace

std::string history_plot(const LoopHistory& history) {
  constexpr const char* kInk = "#1f5fa8";
  double lowest = 0;
  double highest = 10;
  for (const Generation& generation : history.generations) {
    lowest = std::min(lowest, generation.elo);
    highest = std::max(highest, generation.elo);
  }
  const Axis hours(0, std::max(history.generations.back().core_hours, 0.001), 60, 690);
  const Axis elo(lowest, highest, 350, 40);

  Markup markup;
  const Element svg = markup.root().add("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                                                {"viewBox", "0 0 720 400"},
                                                {"font-family", "sans-serif"},
                                                {"font-size", 13}});
  svg.add("rect", {{"width", 720}, {"height", 400}, {"fill", "white"}});
  add_axes(svg, hours, elo);
  const Element line =
      svg.add("polyline", {{"fill", "none"}, {"stroke", kInk}, {"stroke-width", 2}});
  std::string points;
  for (const Generation& generation : history.generations) {
    const double x = hours.pixel(generation.core_hours);
    const double y = elo.pixel(generation.elo);
    if (generation.promoted) points += fmt::format("{},{} ", x, y);
    const char* fill = generation.promoted ? kInk : "white";
    svg.add("circle", {{"cx", x}, {"cy", y}, {"r", 4}, {"stroke", kInk}, {"fill", fill}})
        .add("title")
        .text(fmt::format("{}: {}", generation.number, generation.network));
  }
  line.set({{"points", points}});
  return markup.written();
}

}  // namespace fivefold::lab
