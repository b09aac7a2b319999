#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "study/reason.h"

// From what the engine and the solver found, to a verdict and its reasons.
namespace fivefold {

// Mildest first.
enum class MoveVerdict : std::uint8_t { kBest, kGood, kInaccuracy, kMistake, kMissedWin, kBlunder };

[[nodiscard]] std::string to_string(MoveVerdict verdict);  // "missed-win"

// Below this win rate a game is as good as lost, proof or no proof.
inline constexpr double kHopeless = 0.03;

// Both assessments are for the mover, and their lines start with a move of that side.
struct Evidence {
  Position position;  // Before the move.
  Point move;
  Assessment played;
  std::optional<Assessment> other;  // The best other move, unless none is worth a thought.
  bool continues_win = false;       // Whether the mover's last move was a forced win too.
  bool is_opening = false;          // Laid down before play began, and so not judged.
  // The wins by fours that a pass would allow: the opponent's before the move, the mover's after
  // it.
  std::vector<Point> threat_faced = {};
  std::vector<Point> threat_made = {};
  MoveVerdict earlier = MoveVerdict::kBest;  // From the look before this one.
  bool is_hasty = false;  // From searches too short for an earlier verdict to deserve any weight.

  // Takes the played move's worth from the position after it, unless its own is forced.
  void carry_back(const Assessment& next);
  // The better of the two.
  [[nodiscard]] const Assessment& best() const;
  [[nodiscard]] double loss() const { return best().win_rate - played.win_rate; }
  [[nodiscard]] bool is_foul() const;
  // Whether the game is lost after it, and no move would have made a difference. From a hopeless
  // position, a long forced loss is only where the proof comes into view.
  [[nodiscard]] bool is_lost_cause() const;
};

// An earlier error is taken back only once the loss is well under its border.
[[nodiscard]] MoveVerdict verdict_on(const Evidence& evidence);

// For a loss of win rate with nothing proved.
[[nodiscard]] MoveVerdict verdict_on_loss(double loss);
// Whether a slightly different figure would make an error of it, or one of another grade, or the
// look before this one did.
[[nodiscard]] bool is_close_call(const Evidence& evidence);

// Never empty.
[[nodiscard]] Reasons reasons_for(const Evidence& evidence, MoveVerdict verdict);

}  // namespace fivefold
