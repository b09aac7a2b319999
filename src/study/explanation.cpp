#include <algorithm>
#include <cstdlib>

#include "game/fouls.h"
#include "study/judgement.h"

namespace fivefold {
namespace {

using enum Reason::Kind;
using Shape = Formation::Kind;

// Beside a threat, lesser shapes are not worth the words.
Formations notable(Formations formations) {
  if (!formations.empty() && formations.front().is_forcing()) {
    const bool wins = formations.front().kind >= Shape::kOpenFour;
    std::erase_if(formations, [&, top = formations.front().kind](const Formation& formation) {
      return wins ? formation.kind != top : !formation.is_forcing();
    });
  }
  formations.resize(std::min<std::size_t>(formations.size(), 2));
  return formations;
}

bool forces(const Formations& formations) {
  return !formations.empty() && formations.front().is_forcing();
}

// A plain four can be played at any time, so it seldom explains why one move beats another.
bool is_lone_four(const Formations& formations) {
  return formations.size() == 1 && formations.front().kind == Shape::kFour;
}

// The first two threes or fours that the side to move makes of its own accord, and the line up to
// them. Nothing if the line soon has fewer, or the other side attacks first.
std::optional<Reason> attack_in(Reason::Kind kind, Position position,
                                const std::vector<Point>& line) {
  constexpr std::size_t kHorizon = 9;
  const Color attacker = position.turn();
  Reason attack{kind};
  for (const Point move : std::span(line).first(std::min(line.size(), kHorizon))) {
    const Formations made = formations_made(position, move);
    const bool is_own = position.turn() == attacker;
    if (!is_own && forces(made) && !forces(formations_blocked(position, move))) break;
    attack.points.push_back(move);
    if (is_own && forces(made)) attack.formations.push_back(made.front());
    if (attack.formations.size() == 2) return attack;
    position.play(move);
  }
  return std::nullopt;
}

bool is_within(Point a, Point b, int steps) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= steps;
}

// For choosing between two things to say of one move.
int weight(const Formations& formations) {
  int total = 0;
  for (const Formation& formation : formations) total += 2 << static_cast<int>(formation.kind);
  return total;
}

Reason foul_reason(Reason::Kind kind, const ForbiddenPoint& forbidden) {
  Reason reason{kind, {}, {forbidden.point}, std::nullopt, forbidden.foul};
  const Shape shape = forbidden.foul == Foul::kOverline     ? Shape::kFive
                      : forbidden.foul == Foul::kDoubleFour ? Shape::kFour
                                                            : Shape::kOpenThree;
  for (const std::vector<Point>& stones : forbidden.shapes)
    reason.formations.push_back({shape, stones});
  return reason;
}

class Explainer {
 public:
  explicit Explainer(const Evidence& evidence)
      : evidence_(evidence),
        before_(evidence.position),
        after_(evidence.position),
        made_(notable(formations_made(before_, evidence.move))),
        blocked_(notable(formations_blocked(before_, evidence.move))),
        replies_(evidence.played.line.begin() + 1, evidence.played.line.end()) {
    after_.play(evidence.move);
  }

  Reasons explain(MoveVerdict verdict) {
    const Assessment& best = evidence_.best();
    if (evidence_.is_opening) {
      add({kOpening});
    } else if (evidence_.is_foul()) {
      add(foul_reason(kForbidden, *find_foul(before_, evidence_.move)));
    } else if (verdict <= MoveVerdict::kGood && evidence_.is_lost_cause()) {
      explain_lost_cause();
    } else if (verdict <= MoveVerdict::kGood) {
      explain_sound_move(verdict);
    } else {
      if (best.is_won()) add_win(kMissesWin, before_, best.line, *best.forced);
      if (evidence_.played.is_lost()) {
        explain_loss();
      } else if (!best.is_won()) {
        explain_setback();
      }
    }
    return std::move(reasons_);
  }

 private:
  void add(Reason reason) { reasons_.push_back(std::move(reason)); }

  void add_win(Reason::Kind kind, Position position, std::vector<Point> line, WinMethod method) {
    const bool white_wins = position.turn() == Color::kWhite;
    for (std::size_t i = 0; i < line.size() && white_wins; ++i) {
      // What Black plays in place of a forbidden block only hides the point of the line.
      if (const std::optional<ForbiddenPoint> block = forbidden_block(position)) {
        line.resize(i);
        add({kind, {}, line, method});
        return add(foul_reason(kForcesFoul, *block));
      }
      position.play(line[i]);
    }
    add({kind, {}, line, method});
  }

  static std::optional<ForbiddenPoint> forbidden_block(const Position& position) {
    if (!has_fouls(position.rule(), position.turn())) return std::nullopt;
    const std::vector<Point> fives = five_points(position, Color::kWhite);
    return fives.size() == 1 ? find_foul(position, fives.front()) : std::nullopt;
  }

  void explain_sound_move(MoveVerdict verdict) {
    const Assessment& played = evidence_.played;
    const Assessment& best = evidence_.best();
    const bool ends_game = !made_.empty() && made_.front().kind >= Shape::kOpenFour;
    // Only the solver knows where a win starts: the earlier moves are yet to be searched.
    const bool starts_win = played.is_won() && played.forced != WinMethod::kSearch &&
                            !evidence_.continues_win && !ends_game && !replies_.empty();
    // A threat that is no three or four is hard to see, and so says more than small shapes do.
    const bool stops_win = !evidence_.threat_faced.empty() && !forces(blocked_) && !makes_four();
    const bool threatens =
        !evidence_.threat_made.empty() && !forces(made_) && !starts_win && !blocks_four();
    const bool has_more_to_say = forces(made_) || forces(blocked_) || stops_win || threatens;
    const auto worth_saying = [&](const Formations& formations) {
      return forces(formations) || (!formations.empty() && !has_more_to_say && !starts_win);
    };
    if (!ends_game && worth_saying(blocked_)) add({kBlocks, blocked_});
    if (stops_win) add({kStopsWin, {}, evidence_.threat_faced, WinMethod::kFours});
    if (worth_saying(made_)) add({kMakes, made_});

    if (threatens) {
      add({kThreatens, {}, evidence_.threat_made, WinMethod::kFours});
    } else if (starts_win) {
      add_win(kStartsWin, before_, played.line, *played.forced);
    } else if (const std::optional<ForbiddenPoint> block = forbidden_block(after_);
               block && !ends_game) {
      add(foul_reason(kForcesFoul, *block));
    }
    if (best.is_won() && verdict == MoveVerdict::kGood) {
      add_win(kSlowerWin, before_, best.line, *best.forced);
    } else if (is_only_move()) {
      add({kOnlyMove});
    }
    if (reasons_.empty()) add(plain_remark());
  }

  void explain_lost_cause() {
    const Formations threats = notable(formations_of(before_, after_.turn()));
    const bool is_unstoppable = !threats.empty() && (threats.front().kind == Shape::kOpenFour ||
                                                     (threats.size() > 1 && threats[1].is_four()));
    if (is_unstoppable) {
      add({kCannotStop, threats});
    } else if (const std::optional<ForbiddenPoint> block = forbidden_block(before_)) {
      add(foul_reason(kForcesFoul, *block));
    } else if (forces(blocked_)) {
      add({kBlocks, blocked_});
      const Formations left = threats_left();
      if (blocks_four()) return;
      add(left.empty() || makes_four() ? Reason{kAlreadyLost, {}, replies_}
                                       : Reason{kCannotStop, left});
    } else if (makes_four()) {
      add({kDelays, made_});
    } else {
      if (forces(made_)) {
        add({kMakes, made_});
      } else if (!blocked_.empty()) {
        add({kBlocks, blocked_});
      }
      add({kAlreadyLost, {}, replies_});
    }
  }

  [[nodiscard]] bool makes_four() const {
    return !made_.empty() && made_.front().kind >= Shape::kFour;
  }

  [[nodiscard]] bool blocks_four() const { return !blocked_.empty() && blocked_.front().is_four(); }

  // That a four must be blocked goes without saying.
  [[nodiscard]] bool is_only_move() const {
    return evidence_.other && evidence_.other->is_lost() && !evidence_.played.forced &&
           !blocks_four();
  }

  [[nodiscard]] Reason plain_remark() const {
    const Point move = evidence_.move;
    if (move == kPass) return {kPasses};
    if (evidence_.played.is_won()) return {kKeepsWin};
    if (is_first_stone() && is_within(move, before_.size().centre(), 1)) return {kTakesCentre};
    Position passed = before_;
    passed.play(kPass);
    const Formations denied = notable(formations_made(passed, move));
    return denied.empty() || !is_legal(passed, move) ? Reason{kQuiet} : Reason{kPrevents, denied};
  }

  // For a three or a four that achieves nothing. False if the reply neither blocks nor outruns it.
  bool explain_idle_threat() {
    if (!forces(made_) || replies_.empty()) return false;
    const Point reply = replies_.front();
    if (forces(formations_blocked(after_, reply))) {
      add({kWastesThreat, made_, {reply}});
      return true;
    }
    const Formations counter = formations_made(after_, reply);
    if (counter.empty() || !counter.front().is_four()) return false;
    add({kTooSlow, made_, {reply}});
    return true;
  }

  void explain_loss() {
    const WinMethod method = *evidence_.played.forced;
    const Formations left = threats_left();
    // A win that was missed is reason enough.
    const bool needs_cause = left.empty() && !evidence_.best().is_won();
    if (!left.empty()) add({kLeaves, left});
    if (needs_cause && is_wrong_block()) {
      add({kBlocksBadly, blocked_});
    } else if (needs_cause && !explain_idle_threat() && method <= WinMethod::kFours &&
               !evidence_.threat_faced.empty() && blocked_.empty()) {
      add({kOverlooks});
    }
    if (!replies_.empty()) add_win(kAllowsWin, after_, replies_, method);
    if (needs_cause && !is_wrong_block()) explain_better_move();
    if (reasons_.empty()) add({kGivesGround});
  }

  // The opponent's threats that still stand, unless the move makes a stronger one.
  [[nodiscard]] Formations threats_left() const {
    Formations threats = formations_of(after_, after_.turn());
    std::erase_if(threats, [&](const Formation& threat) {
      return !threat.is_forcing() || (makes_four() && !threat.is_four());
    });
    if (!threats.empty() && threats.front().is_four()) threats.resize(1);
    return notable(threats);
  }

  [[nodiscard]] bool is_wrong_block() const {
    if (!forces(blocked_) || !evidence_.other) return false;
    const Formations by_other = formations_blocked(before_, evidence_.other->line.front());
    return std::ranges::find(by_other, blocked_.front()) != by_other.end();
  }

  // A loss of ground, with nothing proved.
  void explain_setback() {
    const Point better = evidence_.other->line.front();
    if (is_wrong_block()) {
      add({kBlocksBadly, blocked_});
      explain_reply(true);
      if (const Formations own = notable(formations_made(before_, better)); !own.empty()) {
        add({kBetterMakes, own, {better}});
      }
      return;
    }
    if (evidence_.move == kPass || is_far_away())
      add({evidence_.move == kPass ? kPasses : kFarAway});
    if (!explain_idle_threat() || evidence_.played.win_rate < kHopeless) {
      explain_reply(true);
    }
    if (const auto attack = attack_in(kBetterAttacks, before_, evidence_.other->line))
      return add(*attack);
    explain_better_move();
  }

  // What the opponent gains. With `must_speak`, the bare line will do.
  void explain_reply(bool must_speak) {
    const Point reply = replies_.empty() ? kPass : replies_.front();
    const Formations attack = notable(formations_made(after_, reply));
    if (reply != kPass && evidence_.played.win_rate < kHopeless) {
      add({kAllowsWinningAttack, {}, replies_});
    } else if (const auto initiative = attack_in(kYieldsInitiative, after_, replies_)) {
      add(*initiative);
    } else if ((forces(attack) && !is_lone_four(attack)) || attack.size() > 1) {
      add({kAllowsAttack, attack, {reply}});
    } else if (must_speak) {
      add({kGivesGround, {}, replies_});
    }
  }

  [[nodiscard]] bool leaves_better_point() const {
    return !replies_.empty() && replies_.front() == evidence_.other->line.front();
  }

  void explain_better_move() {
    if (!evidence_.other) return;
    const Point better = evidence_.other->line.front();
    // What the played move does as well is no reason to prefer the other.
    Formations blocks = notable(formations_blocked(before_, better));
    std::erase_if(blocks, [&](const Formation& formation) {
      return std::ranges::count(blocked_, formation) > 0;
    });
    const Formations makes = notable(formations_made(before_, better));
    // A four cannot wait if the game is at stake, or if the opponent wants its point.
    const bool is_urgent = evidence_.played.is_lost() || leaves_better_point();
    if (!blocks.empty() && (weight(blocks) >= weight(makes) || is_lone_four(makes))) {
      add({kBetterBlocks, blocks, {better}});
    } else if (is_lone_four(makes)) {
      if (is_urgent) add({kBetterCounters, makes, {better}});
    } else if (!makes.empty()) {
      add({kBetterMakes, makes, {better}});
    }
  }

  [[nodiscard]] bool is_first_stone() const {
    return before_.count(Stone::kEmpty) == before_.size().area();
  }

  [[nodiscard]] bool is_far_away() const {
    constexpr int kNear = 2;
    return !is_first_stone() && std::ranges::none_of(before_.size().points(), [&](Point point) {
      return !before_.is_empty(point) && is_within(point, evidence_.move, kNear);
    });
  }

  const Evidence& evidence_;
  const Position& before_;
  Position after_;
  Formations made_;
  Formations blocked_;
  std::vector<Point> replies_;
  Reasons reasons_;
};

}  // namespace

Reasons reasons_for(const Evidence& evidence, MoveVerdict verdict) {
  return Explainer(evidence).explain(verdict);
}

}  // namespace fivefold
