#include "classic/player.h"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "base/error.h"
#include "classic/defence.h"
#include "classic/prospects.h"
#include "game/fouls.h"

namespace fivefold::classic {
namespace {

// The refinements' numbers, chosen by matches.
// A threat is spent once played, so it has to prepare much: a stone in each of two lines.
constexpr int kLeastDigit = 7;
constexpr int kLeastDigitForOwnFour = 9;
// The room that a quiet move may lack, and still be preferred to spending a threat.
constexpr int kThreeKeptBack = 10;
constexpr int kFourKeptBack = 40;

// What a window adds to the room of its body, by its stones.
struct RoomWeights {
  std::array<int, 6> five;
  std::array<int, 6> six;
};
constexpr RoomWeights kPlainRoom{{1, 4, 16, 64, 256, 0}, {}};
constexpr RoomWeights kRefinedRoom{{1, 3, 9, 27, 81, 0}, {2, 6, 18, 54, 0, 0}};

// Everything that the strategy looks at.
struct Situation {
  Situation(const Position& now, const PlayerOptions& chosen)
      : position(now),
        options(chosen),
        own(now, now.turn()),
        enemy(now, opponent(now.turn())),
        danger(now, enemy),
        room(now.size()) {
    add_room(own.map());
    add_room(enemy.map());
  }

  void add_room(const ThreatMap& map) {
    const RoomWeights& weights = options.refinements ? kRefinedRoom : kPlainRoom;
    for (const Window& window : map.windows) {
      const int weight = (window.is_five() ? weights.five : weights.six)[window.stones];
      for (const Point point : window.body()) room[point] += weight;
    }
  }

  const Position& position;
  PlayerOptions options;
  Prospects own;
  Prospects enemy;
  Danger danger;
  PointMap<int> room;
};

// How much a line of the strategy wants a point, most important number first. Nothing if it does
// not offer the point.
using Rank = std::array<int, 7>;
using Offer = std::optional<Rank>;

Offer offer_if(bool wanted, const Rank& rank = {}) { return wanted ? Offer(rank) : std::nullopt; }

// Stage 8. A threat is safe if no answer to it is a threat as strong, which would take the lead.
bool is_safe(const Situation& now, Point point) {
  const int strength = now.own[point].flag >= kFour ? kFour : kOpenThree;
  if (strength == kOpenThree && !now.options.refinements) return true;
  const std::vector<Point> replies = now.own.replies_to(point);
  return std::all_of(replies.begin(), replies.end(),
                     [&](Point reply) { return now.enemy[reply].flag < strength; });
}

// Stages 6 and 7.
template <Threat kThreat>
Offer make(const Situation& now, Point point) {
  return offer_if(now.own[point].threat() == kThreat &&
                  (kThreat != Threat::kFourThree || is_safe(now, point)));
}

// Stage 6. In Caro, one cap can stop two fives that no stone inside them would.
Offer block_five(const Situation& now, Point point) {
  const int fives = now.danger.now()[Threat::kWin];
  if (fives == 0) return std::nullopt;
  const int left = now.danger.after(point)[Threat::kWin];
  return offer_if(left < fives, {-left, now.enemy[point].threat() == Threat::kWin ? 1 : 0});
}

// Stage 6.
Offer open_in_centre(const Situation& now, Point point) {
  const Size size = now.position.size();
  if (point != size.centre()) return std::nullopt;
  const std::vector<Point> stones = now.position.points_with(stone_of(now.enemy.map().own));
  const bool at_most_edge_stone =
      stones.empty() || (stones.size() == 1 && !is_inner(size, stones[0]));
  return offer_if(at_most_edge_stone && now.position.count(stone_of(now.position.turn())) == 0);
}

// In Renju, White wins with a four that Black may not block.
Offer force_foul(const Situation& now, Point point) {
  if (!now.options.refinements || now.own[point].flag < kFour) return std::nullopt;
  const Point reply = now.own.replies_to(point).front();
  if (!now.enemy[reply].forbidden) return std::nullopt;
  // The new stone may itself take the foul away.
  Position next = now.position;
  next.play(point);
  return offer_if(find_foul(next, reply).has_value());
}

// Stage 11.
template <int kAttack>
Offer start_delayed(const Situation& now, Point point) {
  return offer_if(now.own[point].flag == kAttack + kDelayMark && is_safe(now, point),
                  {now.own.overfull_stones(point), now.own[point].sum});
}

// Stage 11.
Offer stop_delayed(const Situation& now, Point point) {
  const int windows = now.enemy.overfull_windows(point);
  return offer_if(now.enemy.has_delayed_point() && windows > 0, {windows});
}

// Stage 12. Refined, any stone that breaks such a fork will do, and what it leaves counts first.
template <Threat kFork>
Offer stop(const Situation& now, Point point) {
  const int forks = now.danger.now()[kFork];
  const bool is_fork = now.enemy[point].threat() == kFork;
  if (forks == 0 || (!is_fork && !now.options.refinements)) return std::nullopt;
  const ThreatCounts left = now.danger.after(point);
  const bool is_unsafe_four = now.own[point].flag >= kFour && !is_safe(now, point);
  if (!is_fork && (left[kFork] >= forks || is_unsafe_four)) return std::nullopt;

  const auto [stones, flags, grades] =
      neighbourhood_of(now.position, point, now.own.map(), now.enemy.map());
  if (!now.options.refinements) return Rank{stones, flags, grades};
  return Rank{-left[Threat::kOpenOrDoubleFour],
              -left[Threat::kFourThree],
              -left[Threat::kDoubleThree],
              now.room[point],
              stones,
              flags,
              grades};
}

// Stage 9: by the grade's digit, then own before enemy, then threes first to save the fours.
Offer rank_grade(const Situation& now, const PointThreats& threats, bool is_own) {
  const int digit = grade_digit(threats.grade);
  const bool is_four = threats.flag >= kFour;
  const int least = is_own && is_four ? kLeastDigitForOwnFour : kLeastDigit;
  return offer_if(digit >= (now.options.refinements ? least : 1),
                  {digit, is_own ? 1 : 0, is_four ? 0 : 1});
}

Offer predict_low(const Situation& now, Point point) {
  if (!now.options.predict_low) return std::nullopt;
  const Offer attack = rank_grade(now, now.own[point], true);
  const Offer defence = rank_grade(now, now.enemy[point], false);
  return attack > defence && is_safe(now, point) ? attack : defence;
}

// Stage 10.
Offer predict_high(const Situation& now, Point point) {
  const int own = now.own.predict_high(point);
  const int enemy = now.enemy.predict_high(point);
  return own > 0 ? Rank{1, own} : offer_if(enemy > 0, {0, enemy});
}

Offer take_room(const Situation& now, Point point) {
  const int flag = now.own[point].flag;
  if (flag == 0 || !now.options.refinements) return Rank{now.room[point]};
  return Rank{now.room[point] - (flag >= kFour ? kFourKeptBack : kThreeKeptBack)};
}

struct StrategyLine {
  std::string_view name;
  Offer (*offer)(const Situation&, Point);
};

// Stage 13. The first line that offers a point is played.
constexpr std::array<StrategyLine, 16> kStrategy{{
    {"five", make<Threat::kWin>},
    {"block-five", block_five},
    {"centre", open_in_centre},
    {"open-or-double-four", make<Threat::kOpenOrDoubleFour>},
    {"force-foul", force_foul},
    {"four-three", make<Threat::kFourThree>},
    {"delayed-four", start_delayed<kFour>},
    {"stop-open-or-double-four", stop<Threat::kOpenOrDoubleFour>},
    {"stop-four-three", stop<Threat::kFourThree>},
    {"double-three", make<Threat::kDoubleThree>},
    {"delayed-three", start_delayed<kOpenThree>},
    {"stop-double-three", stop<Threat::kDoubleThree>},
    {"stop-delayed", stop_delayed},
    {"predict-low", predict_low},
    {"predict-high", predict_high},
    {"room", take_room},
}};

// Ties go to more room, then the point nearest the last move, then the first of `points`.
std::optional<Point> best_offer(const Situation& now, const StrategyLine& line,
                                const std::vector<Point>& points) {
  const std::vector<Point>& moves = now.position.moves();
  const Point last =
      moves.empty() || moves.back() == kPass ? now.position.size().centre() : moves.back();
  std::optional<Point> best;
  std::tuple<Rank, int, int> best_key;
  for (const Point point : points) {
    const Offer offer = line.offer(now, point);
    if (!offer) continue;
    const Point away = point - last;
    const std::tuple key{*offer, now.room[point], -(away.x * away.x + away.y * away.y)};
    if (!best || key > best_key) {
      best = point;
      best_key = key;
    }
  }
  return best;
}

}  // namespace

Choice choose_move(const Position& position, const PlayerOptions& options) {
  const std::vector<Point> empty = position.points_with(Stone::kEmpty);
  if (empty.empty()) throw InputError("the board is full, so there is no move to make");

  const Situation now(position, options);
  std::vector<Point> legal = empty;
  std::erase_if(legal, [&](Point point) { return now.own[point].forbidden; });
  std::vector<Point> allowed = legal;
  for (const Point point : options.excluded) std::erase(allowed, point);
  if (allowed.empty()) allowed = legal;
  for (const StrategyLine& line : kStrategy) {
    if (const std::optional<Point> move = best_offer(now, line, allowed)) return {*move, line.name};
  }
  return {empty.front(), "no-legal-point"};
}

}  // namespace fivefold::classic
