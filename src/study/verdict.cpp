#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "game/fouls.h"
#include "study/judgement.h"

namespace fivefold {
namespace {

using enum MoveVerdict;

// Losses of win rate.
constexpr double kNoticeable = 0.02;
constexpr double kInaccurate = 0.08;
constexpr double kMistaken = 0.18;
constexpr double kLastChance = 0.05;

constexpr double kOverwhelming = 1 - kHopeless;

// The move, and the five that answers it.
constexpr std::size_t kLossAtOnce = 2;

MoveVerdict verdict_when_lost(const Evidence& evidence) {
  if (evidence.is_foul()) return kInaccuracy;
  if (!evidence.other) return kBest;
  const bool could_resist = !evidence.other->forced || evidence.other->line.size() > kLossAtOnce;
  if (!could_resist) return kBest;
  return evidence.played.forced == WinMethod::kFive ? kInaccuracy : kGood;
}

// The part of its border that an error must reach. Each look moves a figure by a few points, so one
// that was found before, or a worse one, needs less. A hasty look tends to underrate a loss.
double part_needed(MoveVerdict error, MoveVerdict earlier, bool is_hasty) {
  constexpr double kPartThatHolds = 0.6;
  constexpr double kPartInHaste = 0.9;
  if (is_hasty) return kPartInHaste;
  return earlier >= error ? kPartThatHolds : 1;
}

MoveVerdict grade_of(double loss, MoveVerdict earlier, bool is_hasty) {
  for (const auto& [verdict, border] :
       {std::pair(kMistake, kMistaken), {kInaccuracy, kInaccurate}}) {
    if (loss >= part_needed(verdict, earlier, is_hasty) * border) return verdict;
  }
  return loss >= kNoticeable ? kGood : kBest;
}

bool is_blunder(const Evidence& evidence) {
  const Assessment& played = evidence.played;
  const double part = part_needed(kBlunder, evidence.earlier, evidence.is_hasty);
  return played.is_lost() ||
         (part * played.win_rate < kHopeless && evidence.loss() >= part * kLastChance);
}

bool is_missed_win(const Evidence& evidence) {
  if (!evidence.other || !evidence.other->is_won()) return false;
  const Assessment& played = evidence.played;
  if (evidence.other->forced == WinMethod::kFive) return played.forced != WinMethod::kFive;
  if (played.is_won()) return false;
  return evidence.other->forced == WinMethod::kFours || played.win_rate < kOverwhelming;
}

}  // namespace

std::string to_string(MoveVerdict verdict) {
  constexpr std::array kNames{"best", "good", "inaccuracy", "mistake", "missed-win", "blunder"};
  return kNames[static_cast<int>(verdict)];
}

void Evidence::carry_back(const Assessment& next) {
  if (!played.forced && !is_opening) played = next.before(move);
}

const Assessment& Evidence::best() const {
  if (!other) return played;
  if (other->is_won() && played.is_won()) return *other->forced < *played.forced ? *other : played;
  return other->win_rate > played.win_rate ? *other : played;
}

bool Evidence::is_foul() const { return move != kPass && !is_legal(position, move); }

bool Evidence::is_lost_cause() const {
  if (best().is_lost()) return true;
  const bool is_long_loss = played.is_lost() && played.forced > WinMethod::kFours;
  return is_long_loss && best().win_rate < part_needed(kBlunder, earlier, is_hasty) * kHopeless;
}

MoveVerdict verdict_on_loss(double loss) { return grade_of(loss, kBest, false); }

bool is_close_call(const Evidence& evidence) {
  constexpr double kMargin = 0.03;
  const MoveVerdict verdict = verdict_on(evidence);
  Evidence afresh = evidence;
  afresh.earlier = kBest;
  afresh.is_hasty = false;
  if (verdict_on(afresh) != verdict) return true;
  if (evidence.is_opening || evidence.played.forced || evidence.best().forced) return false;
  if (verdict != evidence.earlier && std::max(verdict, evidence.earlier) > kGood) return true;
  return std::abs(evidence.loss() - kInaccurate) < kMargin ||
         std::abs(evidence.loss() - kMistaken) < kMargin;
}

MoveVerdict verdict_on(const Evidence& evidence) {
  if (evidence.is_opening) return kGood;
  if (evidence.is_lost_cause()) return verdict_when_lost(evidence);
  if (is_blunder(evidence)) return kBlunder;
  if (is_missed_win(evidence)) return kMissedWin;
  const MoveVerdict by_loss = grade_of(evidence.loss(), evidence.earlier, evidence.is_hasty);
  if (by_loss > kBest) return by_loss;
  const bool passes_up_fours = evidence.best().forced == WinMethod::kFours &&
                               evidence.best().line.size() < evidence.played.line.size();
  const bool passes_up_win = evidence.best().is_won() && !evidence.played.is_won();
  return passes_up_fours || passes_up_win ? kGood : kBest;
}

}  // namespace fivefold
