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

// The rows of five points through the move that the opponent has not spoilt.
int room_of(const Position& position, Point move) {
  int room = 0;
  for (const Point step : kDirections) {
    int free_run = 0;
    for (int offset = -4; offset <= 4; ++offset) {
      const Stone stone = position.at(move + offset * step);
      free_run = stone == Stone::kEmpty || stone == stone_of(position.turn()) ? free_run + 1 : 0;
      if (free_run >= 5) ++room;
    }
  }
  return room;
}

int distance_to_edge(Size size, Point point) {
  return std::min({point.x, point.y, size.width - 1 - point.x, size.height - 1 - point.y});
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
    if (evidence_.is_foul()) {
      add(foul_reason(kForbidden, *find_foul(before_, evidence_.move)));
    } else if (verdict <= MoveVerdict::kGood && best.is_lost()) {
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
    if (!ends_game && !blocked_.empty() && (forces(blocked_) || !forces(made_)))
      add({kBlocks, blocked_});
    if (!made_.empty() && (forces(made_) || !forces(blocked_))) add({kMakes, made_});

    if (starts_win) {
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
    if (reasons_.empty()) add({plain_remark()});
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
      if (!left.empty() && !blocked_.front().is_four()) add({kCannotStop, left});
    } else if (!made_.empty() && made_.front().is_four()) {
      add({kDelays, made_});
    } else {
      add({kAlreadyLost});
    }
  }

  // That a four must be blocked goes without saying.
  [[nodiscard]] bool is_only_move() const {
    return evidence_.other && evidence_.other->is_lost() && !evidence_.played.forced &&
           (blocked_.empty() || !blocked_.front().is_four());
  }

  [[nodiscard]] Reason::Kind plain_remark() const {
    if (evidence_.move == kPass) return kPasses;
    return evidence_.played.is_won() ? kKeepsWin : kQuiet;
  }

  void explain_loss() {
    const WinMethod method = *evidence_.played.forced;
    const Formations left = threats_left();
    if (!left.empty()) {
      add({kLeaves, left});
    } else if (is_wrong_block()) {
      add({kBlocksBadly, blocked_});
    } else if (forces(made_) && !replies_.empty()) {
      add({kWastesThreat, made_, {replies_.front()}});
    }
    if (!replies_.empty()) add_win(kAllowsWin, after_, replies_, method);
    if (left.empty() && !is_wrong_block() && !evidence_.best().is_won()) explain_better_move();
    if (reasons_.empty()) add({kGivesGround});
  }

  // The opponent's threats that still stand, unless the move makes a stronger one.
  [[nodiscard]] Formations threats_left() const {
    Formations threats = formations_of(after_, after_.turn());
    const bool made_four = !made_.empty() && made_.front().is_four();
    std::erase_if(threats, [&](const Formation& threat) {
      return !threat.is_forcing() || (made_four && !threat.is_four());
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
    const Point reply = replies_.empty() ? kPass : replies_.front();
    const Formations attack = notable(formations_made(after_, reply));
    if (is_wrong_block()) {
      add({kBlocksBadly, blocked_});
      if (!attack.empty()) add({kAllowsAttack, attack, {reply}});
      if (const Formations own = notable(formations_made(before_, better)); !own.empty()) {
        add({kBetterMakes, own, {better}});
      }
      return;
    }
    explain_placement(better);
    if (forces(made_) && reply != kPass) {
      add({kWastesThreat, made_, {reply}});
    } else if (reply == better) {
      add({kLeavesPoint, {}, {reply}});
    } else if (!attack.empty() && !is_lone_four(attack)) {
      add({kAllowsAttack, attack, {reply}});
    } else if (reasons_.empty()) {
      add({kGivesGround, {}, replies_});
    }
    explain_better_move();
  }

  void explain_placement(Point better) {
    const Point move = evidence_.move;
    if (move == kPass) return add({kPasses});
    if (is_far_away()) return add({kFarAway});
    constexpr double kCramped = 0.7;
    if (forces(made_) || forces(blocked_) ||
        room_of(before_, move) > kCramped * room_of(before_, better))
      return;
    add(distance_to_edge(before_.size(), move) <= 1 ? Reason{kOnEdge}
                                                    : Reason{kLittleRoom, {}, {better}});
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
    const bool needs_defence = evidence_.played.is_lost();
    if (!blocks.empty() && (weight(blocks) >= weight(makes) || is_lone_four(makes))) {
      add({kBetterBlocks, blocks, {better}});
    } else if (is_lone_four(makes)) {
      if (needs_defence) add({kBetterCounters, makes, {better}});
    } else if (!makes.empty()) {
      add({kBetterMakes, makes, {better}});
    }
  }

  [[nodiscard]] bool is_far_away() const {
    constexpr int kNear = 2;
    if (evidence_.move == kPass || before_.count(Stone::kEmpty) == before_.size().area())
      return false;
    return std::ranges::none_of(before_.size().points(), [&](Point point) {
      const Point gap = point - evidence_.move;
      return !before_.is_empty(point) && std::max(std::abs(gap.x), std::abs(gap.y)) <= kNear;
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
