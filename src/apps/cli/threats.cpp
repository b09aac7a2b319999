#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "classic/explanation.h"
#include "classic/json.h"
#include "classic/player.h"
#include "cli/commands.h"
#include "cli/threat_stages.h"
#include "common/drawing.h"
#include "common/position_options.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {
namespace {

using classic::PointThreats;
using classic::ThreatMap;

struct Look {
  const char* label;
  Ink ink;
};

// By Threat.
constexpr std::array<Look, 7> kLooks{{{"", Ink::kPlain},
                                      {"3", Ink::kBlue},
                                      {"4", Ink::kBlue},
                                      {"3+3", Ink::kMagenta},
                                      {"4+3", Ink::kMagenta},
                                      {"4+4", Ink::kMagenta},
                                      {"5", Ink::kRed}}};

constexpr std::string_view kLegend =
    "A mark says what that side would make by playing there.\n"
    "  5        five                 4+4  an open four, or two fours\n"
    "  4        a four               4+3  a four and an open three\n"
    "  3        an open three        3+3  two open threes\n"
    "  4> 3>    delayed: one of a series of threats that can end in a fork\n"
    "  101-109  an open three that prepares more threats; the higher, the more\n"
    "  111-119  the same for a four. These are the predict-low grades\n";

constexpr std::string_view kExplanationLegend =
    "@ is the point, + another cross point, and - | / \\ the rest of each window.\n"
    "A cross point makes a threat along another line, so it can be played with tempo.\n";

Mark mark_of(const PointThreats& threats) {
  if (threats.forbidden) return {"!", Ink::kRed};
  if (threats.grade != 0) return {std::to_string(threats.grade), Ink::kGreen};
  const Look& look = kLooks[static_cast<int>(threats.threat())];
  if (threats.is_delayed()) return {std::string(look.label) + '>', Ink::kMagenta};
  return {look.label, look.ink};
}

void print_map(const Position& position, const ThreatMap& map, const Console& console) {
  Marks marks;
  for (const Point point : position.size().points()) marks[point] = mark_of(map.points[point]);
  console.print_line(side_name(map.own) + "'s threats");
  console.print_line(draw_board(position, console.color, marks));
}

void print_summary(const Position& position, const Console& console) {
  console.print(kLegend);
  if (position.rule() == Rule::kRenju) console.print_line("  !        forbidden to Black");
  console.print("\n" + describe_state(position));
  if (!judge(position).result) {
    const classic::Choice choice = classic::choose_move(position);
    console.print(fmt::format(" The classic player would play {} ({}).", to_string(choice.move),
                              choice.reason));
  }
  console.print_line();
}

Marks window_marks(const Position& position, const classic::Explanation& explanation) {
  constexpr std::array kStrokes{"-", "|", "/", "\\"};
  Marks marks;
  for (const auto* windows : {&explanation.earning, &explanation.delaying}) {
    for (const classic::LoadedWindow& loaded : *windows) {
      for (const Point point : loaded.window.points()) {
        const char* stroke = position.is_empty(point) ? kStrokes[loaded.window.direction] : "";
        marks.emplace(point, Mark{stroke, Ink::kGreen});
      }
      for (const Point point : loaded.cross_points) marks[point] = {"+", Ink::kMagenta};
    }
  }
  marks[explanation.point] = {"@", Ink::kRed};
  return marks;
}

bool has_windows(const classic::Explanation& explanation) {
  return !explanation.earning.empty() || !explanation.delaying.empty();
}

void print_explanations(const Position& position, const std::vector<classic::Explanation>& sides,
                        const Console& console) {
  bool is_drawn = false;
  for (const classic::Explanation& explanation : sides) {
    console.print_line(
        fmt::format("{} for {}", to_string(explanation.point), side_name(explanation.side)));
    if (has_windows(explanation)) {
      console.print(draw_board(position, console.color, window_marks(position, explanation)));
      is_drawn = true;
    }
    for (const std::string& sentence : in_words(explanation)) console.print_line("  " + sentence);
    console.print_line();
  }
  if (is_drawn) console.print(kExplanationLegend);
}

ExitStatus run_threats(const Arguments& arguments, const Console& console) {
  const Position position = read_position(arguments, console);
  std::optional<Point> explained;
  if (const auto name = arguments.text("--explain")) explained = parse_point(*name);
  if (arguments.has("--json")) {
    console.print_json(classic::threats_json(position, {explained, arguments.has("--stages")}));
    return ExitStatus::kDone;
  }

  std::vector<ThreatMap> maps;
  std::vector<classic::Explanation> explanations;
  for (const Color color : kColors) {
    maps.push_back(classic::map_threats(position, color));
    if (explained) explanations.push_back(explain(position, maps.back(), *explained));
  }
  if (arguments.has("--stages")) {
    for (const ThreatMap& map : maps) print_threat_stages(position, map, console);
  }
  if (explained) {
    print_explanations(position, explanations, console);
  } else {
    for (const ThreatMap& map : maps) print_map(position, map, console);
    print_summary(position, console);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command threats_command() {
  return {"threats", "Map each side's threats, and where an attack can be built",
          joined({position_options(),
                  {option("--explain", "POINT", "Show the windows behind this point's grade"),
                   flag("--stages", "Print every map on the way to the grades"), json_flag()}}),
          run_threats};
}

}  // namespace fivefold
