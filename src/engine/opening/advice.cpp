#include "engine/opening/advice.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/parallel.h"
#include "base/random.h"
#include "engine/distinct_moves.h"
#include "engine/opening/appraiser.h"
#include "game/canonical.h"
#include "search/time_control.h"

namespace fivefold {
namespace {

using enum Action::Kind;

constexpr std::size_t kMostSequences = 108;
constexpr int kShortlist = 8;
// Each round of a race takes the same time, and keeps a third, down to so many.
constexpr std::size_t kFinalists = 4;
// Inside this margin neither colour is worth taking, so the opponent gets the harder choice.
constexpr Score kWorthOfExtending = 40;

Game after_all(Game game, const Actions& actions) {
  for (const Action& action : actions) game.act(action);
  return game;
}

// A stone far from all others is as good as a pass.
std::vector<Point> sensible_points(const Game& game, int reach) {
  const Position& position = game.position();
  std::vector<Point> stones = position.points_with(Stone::kBlack);
  for (const Point stone : position.points_with(Stone::kWhite)) stones.push_back(stone);
  const std::vector<Point> allowed = allowed_points(game);
  std::vector<Point> near = allowed;
  std::erase_if(near, [&](Point point) {
    return std::ranges::none_of(stones, [&](Point stone) {
      return std::max(std::abs(point.x - stone.x), std::abs(point.y - stone.y)) <= reach;
    });
  });
  return near.empty() ? allowed : near;
}

class Adviser {
 public:
  Adviser(Searcher& searcher, const Game& game, const Limits& limits, const AdviceOptions& options)
      : searcher_(searcher),
        game_(game),
        limits_(limits),
        options_(options),
        random_(scramble(options.seed) + game.actions().size()),
        deadline_(TimeControl(limits, game.position().count(Stone::kEmpty)).deadline()) {
    if (!deadline_ && !limits.nodes && !limits.depth) deadline_ = 1;
    if (limits.clock_seconds && deadline_)
      *deadline_ = std::min(*deadline_, *limits.clock_seconds / 16);
  }

  Advice run() {
    game_.is_at(OpeningStep::Task::kPlace) ? race(stone_turns()) : weigh_choices();
    for (Entrant& entrant : entrants_) advice_.turns.push_back(std::move(entrant.turn));
    return std::move(advice_);
  }

 private:
  struct Entrant {
    RatedTurn turn;
    Score favour = 0;
  };

  void enter(Actions actions) {
    const bool extends = actions.front().kind == kExtend && options_.variety > 0;
    entrants_.push_back(
        {{std::move(actions)}, extends ? kWorthOfExtending : random_.between(0, options_.variety)});
  }

  void sort_first(std::size_t count) {
    std::ranges::stable_sort(
        std::span(entrants_).first(count), std::greater(),
        [](const Entrant& entrant) { return entrant.turn.score + entrant.favour; });
  }

  [[nodiscard]] double seconds_left() const {
    return deadline_.value_or(1e9) -
           std::chrono::duration<double>(Clock::now() - limits_.start).count();
  }

  // The part of what is left of the budget that one of so many equal searches may use.
  [[nodiscard]] Appraiser appraiser_for(std::size_t searches) const {
    Limits part;
    part.keeps_reserve = false;
    part.stop = limits_.stop;
    part.depth = limits_.depth;
    if (limits_.nodes)
      part.nodes = (*limits_.nodes - std::min(advice_.nodes, *limits_.nodes)) / searches;
    if (deadline_)
      part.move_seconds = std::max(seconds_left(), 0.0) / static_cast<double>(searches);
    return {searcher_, part};
  }

  // How many searches a job takes, which a trial with no time for them shows.
  template <typename Job>
  std::size_t searches_in(Job job) {
    Limits glance;
    glance.nodes = 0;
    Appraiser trial(searcher_, glance);
    job(trial);
    return std::max<std::size_t>(trial.searches(), 1);
  }

  void rate(RatedTurn& turn, Appraiser& appraiser) const {
    const Game after = after_all(game_, turn.actions);
    turn.score = appraiser.value_for(game_.actor(), after);
    turn.by_offers.clear();
    if (!turn.actions.front().is_move() || !awaits_offers(after)) return;
    for (const Variation& line : appraiser.fifth_moves(after)) turn.by_offers.push_back(line.score);
  }

  static bool awaits_offers(const Game& game) {
    constexpr std::size_t kStones = 4;
    return game.position().moves().size() == kStones &&
           (game.may(kOffer) || lies_ahead(game, OpeningStep::Task::kOffer));
  }

  std::vector<Actions> stone_turns() {
    if (game_.stones_due() > 1) return drawn_sequences();
    std::vector<Point> points =
        distinct_among(game_.position(), sensible_points(game_, 3), twins_of);
    if (points.size() > kShortlist && !lies_ahead(game_, OpeningStep::Task::kChoose)) {
      Appraiser appraiser = appraiser_for(4);
      points.clear();
      for (const Variation& line : appraiser.best_moves(game_, kShortlist))
        points.push_back(line.moves.front());
      advice_.nodes += appraiser.nodes();
    }
    std::vector<Actions> turns;
    for (const Point point : points) turns.push_back({Action::place(point)});
    return turns;
  }

  std::vector<Actions> drawn_sequences() {
    std::vector<Actions> turns;
    std::set<std::string> seen;
    for (std::size_t draws = 0; draws < 2 * kMostSequences && turns.size() < kMostSequences;
         ++draws) {
      Game game = game_;
      Actions stones;
      while (std::ssize(stones) < game_.stones_due()) {
        std::vector<Point> points = sensible_points(game, 2);
        if (game.step()->square.side > 0)
          points = distinct_among(game.position(), points, twins_of);
        game.act(stones.emplace_back(
            Action::place(points[random_.below(static_cast<int>(points.size()))])));
      }
      if (seen.insert(canonical_form(game.position()).key).second) turns.push_back(stones);
    }
    return turns;
  }

  void race(std::vector<Actions> turns) {
    for (Actions& actions : turns) enter(std::move(actions));
    const std::size_t each =
        searches_in([&](Appraiser& trial) { rate(entrants_.front().turn, trial); });
    std::vector<std::size_t> rounds{entrants_.size()};
    while (rounds.back() > kFinalists)
      rounds.push_back(std::max((rounds.back() + 2) / 3, kFinalists));
    if (entrants_.size() == 1) return;

    for (std::size_t round = 0; round < rounds.size(); ++round) {
      for (std::size_t i = 0; i < rounds[round]; ++i) {
        if (is_raised(limits_.stop) || seconds_left() <= 0) {
          if (round == 0) entrants_.resize(std::max<std::size_t>(i, 1));
          return sort_first(round == 0 ? entrants_.size() : rounds[round]);
        }
        Appraiser appraiser = appraiser_for(((rounds.size() - round) * rounds[round] - i) * each);
        rate(entrants_[i].turn, appraiser);
        advice_.nodes += appraiser.nodes();
      }
      sort_first(rounds[round]);
    }
  }

  void weigh_choices() {
    for (const Action::Kind kind : game_.options()) {
      if (kind == kSwap || kind == kKeep || kind == kExtend) enter({{kind}});
    }
    const int most = std::min(game_.most_declared(), Appraiser::kMostDeclared);
    for (int count = 1; game_.may(kDeclare) && count <= most; ++count)
      enter({{kDeclare, {}, count}});
    for (const Point offer : game_.may(kPick) ? game_.offers() : std::vector<Point>())
      enter({{kPick, {offer}}});
    const auto is_also = [&](const Entrant& entrant) {
      return entrant.turn.actions.front() == options_.also;
    };
    if (options_.also && std::ranges::none_of(entrants_, is_also)) enter({*options_.also});

    const auto rate_all = [&](Appraiser& appraiser) {
      for (Entrant& entrant : entrants_) rate(entrant.turn, appraiser);
      if (awaits_offers(game_)) advice_.fifth_moves = appraiser.fifth_moves(game_);
    };
    Appraiser appraiser = appraiser_for(searches_in(rate_all));
    rate_all(appraiser);
    advice_.nodes += appraiser.nodes();
    if (game_.may(kOffer)) enter_best_offer();
    sort_first(entrants_.size());
  }

  void enter_best_offer() {
    Action offer{kOffer};
    const std::span best = std::span(advice_.fifth_moves).first(game_.offer_count());
    for (const Variation& line : best) offer.points.push_back(line.moves.front());
    enter({offer});
    entrants_.back().turn.score = best.back().score;
  }

  Searcher& searcher_;
  const Game& game_;
  const Limits& limits_;
  const AdviceOptions& options_;
  Random random_;
  std::optional<double> deadline_;
  std::vector<Entrant> entrants_;
  Advice advice_;
};

}  // namespace

Advice advise(Searcher& searcher, const Game& game, const Limits& limits,
              const AdviceOptions& options) {
  return Adviser(searcher, game, limits, options).run();
}

}  // namespace fivefold
