#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "study/assessment.h"
#include "study/formations.h"

namespace fivefold {

// One remark on a move, as data that any language can put into words.
struct Reason {
  enum class Kind : std::uint8_t {
    // What the move does.
    kMakes,      // formations
    kBlocks,     // formations
    kStartsWin,  // method, points: the line
    kKeepsWin,
    kOnlyMove,
    kAlreadyLost,  // points: how the opponent goes on
    kDelays,       // formations
    kCannotStop,   // formations: the opponent's
    kQuiet,
    kPasses,
    // What is wrong with it.
    kForbidden,     // foul, formations, points: the move
    kMissesWin,     // method, points: the line
    kSlowerWin,     // method, points: the quicker line
    kLeaves,        // formations: the opponent's
    kBlocksBadly,   // formations: the opponent's
    kAllowsWin,     // method, points: the opponent's line
    kForcesFoul,    // foul, points: the block that Black may not play, in the line just given
    kWastesThreat,  // formations, points: the reply
    kAllowsAttack,  // formations: the opponent's, points: the reply that makes them
    kFarAway,
    // These three are found only in stored reviews.
    kLeavesPoint,  // points: the one that both sides want
    kOnEdge,
    kLittleRoom,  // points: the better move, which lies on far more possible fives

    kGivesGround,  // points: the best play from here
    // What the better move does, which is in points.
    kBetterMakes,     // formations
    kBetterBlocks,    // formations
    kBetterCounters,  // formations: the four that gains time
    // More of what a move does, or fails to do.
    kOpening,
    kTakesCentre,
    kPrevents,             // formations: those that the opponent would make on this point
    kThreatens,            // method, points: the mover's line, were it to move again
    kStopsWin,             // method, points: the line that the opponent threatened
    kOverlooks,            // The win that it allows was threatened already.
    kTooSlow,              // formations, points: the opponent's four that comes first
    kAllowsWinningAttack,  // points: the opponent's line, which is as good as won but not proved
    kYieldsInitiative,     // formations: the opponent's threats, points: the line that makes them
    kBetterAttacks,        // formations: the mover's threats, points: the better line
  };

  Kind kind = Kind::kQuiet;
  Formations formations = {};
  std::vector<Point> points = {};
  std::optional<WinMethod> method = std::nullopt;
  std::optional<Foul> foul = std::nullopt;

  friend bool operator==(const Reason&, const Reason&) = default;
};
using Reasons = std::vector<Reason>;

[[nodiscard]] std::string to_string(Reason::Kind kind);  // "misses-win"

// In English, with the move as the subject: "leaves the open three g7–i9 unanswered".
[[nodiscard]] std::string reason_text(const Reasons& reasons, Color mover);

// The same, as a sentence in Chinese.
[[nodiscard]] std::string reason_text_in_chinese(const Reasons& reasons, Color mover);

// "by fours", "by threats"
[[nodiscard]] std::string method_text(WinMethod method);

// The first moves of a line, and "…" if there are more.
[[nodiscard]] std::string line_text(const std::vector<Point>& line, std::size_t most = 9);

}  // namespace fivefold
