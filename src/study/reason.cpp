#include "study/reason.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "game/notation.h"

namespace fivefold {
namespace {

using enum Reason::Kind;

std::string span_text(const Formation& formation) {
  return to_string(formation.stones.front()) + "–" + to_string(formation.stones.back());
}

std::string name_of(Formation::Kind kind) {
  std::string name = to_string(kind);
  std::replace(name.begin(), name.end(), '-', ' ');
  return name;
}

std::string joined_with_and(const std::vector<std::string>& parts) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    text += (i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ") + parts[i];
  }
  return text;
}

std::string spans_text(std::span<const Formation> formations) {
  std::vector<std::string> spans;
  for (const Formation& formation : formations) spans.push_back(span_text(formation));
  return joined_with_and(spans);
}

// "the four a1–d1 and the open twos b2–c3 and d1–d2"
std::string formations_text(std::span<const Formation> formations) {
  std::vector<std::string> groups;
  while (!formations.empty()) {
    const Formation::Kind kind = formations.front().kind;
    std::size_t count = 1;
    while (count < formations.size() && formations[count].kind == kind) ++count;
    groups.push_back(fmt::format("the {}{} {}", name_of(kind), count > 1 ? "s" : "",
                                 spans_text(formations.first(count))));
    formations = formations.subspan(count);
  }
  return joined_with_and(groups);
}

std::string foul_text(const Reason& reason) {
  const std::string spans = spans_text(reason.formations);
  if (reason.foul == Foul::kOverline) return "an overline, " + spans;
  constexpr std::array kCounts{"", "", "two", "three", "four"};
  return fmt::format("{} {}, {}", kCounts[std::min(reason.formations.size(), kCounts.size() - 1)],
                     reason.foul == Foul::kDoubleFour ? "fours" : "open threes", spans);
}

// The search's lines stop short of the five.
std::string open_line_text(const std::vector<Point>& line) {
  const std::string text = line_text(line);
  return text.ends_with("…") ? text : text + " …";
}

std::string win_text(const Reason& reason) {
  if (reason.method == WinMethod::kFive) return "a five at " + line_text(reason.points);
  if (reason.method == WinMethod::kSearch) return "a forced win: " + open_line_text(reason.points);
  return fmt::format("a win {}: {}", method_text(*reason.method), line_text(reason.points));
}

std::string text_of(const Reason& reason, Color mover) {
  const std::string other = side_name(opponent(mover));
  const std::string shapes = formations_text(reason.formations);
  const std::string point = line_text(reason.points);
  switch (reason.kind) {
    case kMakes:
      return "makes " + shapes;
    case kBlocks:
      return "blocks " + shapes;
    case kStartsWin:
      return fmt::format("wins {}: {}", method_text(*reason.method), point);
    case kKeepsWin:
      return "keeps the win in hand";
    case kOnlyMove:
      return "no other move holds";
    case kAlreadyLost:
      if (reason.points.empty()) return "the game is already lost";
      return fmt::format("{} still wins with {}", other, line_text(reason.points, 3));
    case kDelays:
      return "only delays the end with " + shapes;
    case kCannotStop:
      return "nothing stops " + shapes;
    case kQuiet:
      return "a quiet move";
    case kPasses:
      return "passes";
    case kForbidden:
      return fmt::format("{} is forbidden: {}", point, foul_text(reason));
    case kMissesWin:
      return "missed " + win_text(reason);
    case kSlowerWin:
      return "there was a quicker way, " + win_text(reason);
    case kLeaves:
      return fmt::format("leaves {} unanswered", shapes);
    case kBlocksBadly:
      return fmt::format("blocks {} at the wrong point", shapes);
    case kAllowsWin:
      return fmt::format("allows {} {}", other, win_text(reason));
    case kForcesFoul:
      return fmt::format("Black may not block at {} ({})", point, to_string(*reason.foul));
    case kWastesThreat:
      return fmt::format("uses up {} for nothing, as {} answers {}", shapes, other, point);
    case kAllowsAttack:
      return fmt::format("lets {} play {}, making {}", other, point, shapes);
    case kLeavesPoint:
      return fmt::format("leaves the key point {} to {}", point, other);
    case kFarAway:
      return "is too far from the other stones";
    case kOnEdge:
      return "is too near the edge";
    case kLittleRoom:
      return "has far less room to grow than " + point;
    case kGivesGround:
      if (reason.points.empty()) return "gives ground";
      return fmt::format("{} does best to answer {}", other, line_text(reason.points, 6));
    case kBetterMakes:
      return fmt::format("{} would make {}", point, shapes);
    case kBetterCounters:
      return fmt::format("{} would gain time with {}", point, shapes);
    case kBetterBlocks:
      return fmt::format("{} would block {}", point, shapes);
    case kOpening:
      return "part of the prepared opening";
    case kTakesCentre:
      return "takes the centre";
    case kPrevents:
      return fmt::format("denies {} {}", other, shapes);
    case kThreatens:
      return "threatens " + win_text(reason);
    case kStopsWin:
      return fmt::format("stops {}'s win {}: {}", other, method_text(*reason.method), point);
    case kOverlooks:
      return fmt::format("does not meet {}'s threat", other);
    case kAllowsWinningAttack:
      return fmt::format("gives {} an attack that should win: {}", other,
                         open_line_text(reason.points));
    case kYieldsInitiative:
      return fmt::format("hands {} the initiative, with {} after {}", other, shapes, point);
    case kBetterAttacks:
      return fmt::format("{} would take the initiative, with {}", point, shapes);
    case kTooSlow:
      return fmt::format("{} is too slow, as {} has a four at {}", shapes, other, point);
  }
  return {};
}

}  // namespace

std::string to_string(Reason::Kind kind) {
  constexpr std::array kNames{"makes",
                              "blocks",
                              "starts-win",
                              "keeps-win",
                              "only-move",
                              "already-lost",
                              "delays",
                              "cannot-stop",
                              "quiet",
                              "passes",
                              "forbidden",
                              "misses-win",
                              "slower-win",
                              "leaves",
                              "blocks-badly",
                              "allows-win",
                              "forces-foul",
                              "wastes-threat",
                              "allows-attack",
                              "far-away",
                              "leaves-point",
                              "on-edge",
                              "little-room",
                              "gives-ground",
                              "better-makes",
                              "better-blocks",
                              "better-counters",
                              "opening",
                              "takes-centre",
                              "prevents",
                              "threatens",
                              "stops-win",
                              "overlooks",
                              "too-slow",
                              "allows-winning-attack",
                              "yields-initiative",
                              "better-attacks"};
  static_assert(kNames.size() == static_cast<std::size_t>(kBetterAttacks) + 1);
  return kNames[static_cast<int>(kind)];
}

std::string reason_text(const Reasons& reasons, Color mover) {
  std::string text;
  for (const Reason& reason : reasons) text += (text.empty() ? "" : "; ") + text_of(reason, mover);
  return text;
}

std::string method_text(WinMethod method) {
  constexpr std::array kTexts{"at once", "by fours", "by threats", "by force"};
  return kTexts[static_cast<int>(method)];
}

std::string line_text(const std::vector<Point>& line, std::size_t most) {
  return line.size() <= most ? to_string(line) : to_string(std::span(line).first(most)) + " …";
}

}  // namespace fivefold
