#include "lab/match/classic_trial.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "base/error.h"
#include "classic/player.h"
#include "engine/engine.h"
#include "game/fouls.h"

namespace fivefold::lab {
namespace {

// Level 10 has no limit of its own, and a count of nodes keeps the games repeatable.
constexpr std::uint64_t kMostNodes = 100'000;

bool has_legal_move(const Position& position) {
  const std::vector<Point> empty = position.points_with(Stone::kEmpty);
  return std::any_of(empty.begin(), empty.end(),
                     [&](Point point) { return is_legal(position, point); });
}

class ClassicPlayer : public Player {
 public:
  // Notes each move's time and legality in `trial`, if there is one.
  ClassicPlayer(const classic::PlayerOptions& options, ClassicTrial* trial)
      : options_(options), trial_(trial) {}

  void start_game(Variant /*variant*/, const Budget& /*budget*/) override {}

  Point choose_move(const Position& position, const Budget& /*budget*/) override {
    const Clock::time_point start = Clock::now();
    const Point move = classic::choose_move(position, options_).move;
    if (trial_ != nullptr) {
      trial_->move_seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
      if (!is_legal(position, move) && has_legal_move(position)) ++trial_->illegal_moves;
    }
    return move;
  }

 private:
  classic::PlayerOptions options_;
  ClassicTrial* trial_;
};

class LevelPlayer : public Player {
 public:
  explicit LevelPlayer(Level level) : level_(level) {}

  void start_game(Variant /*variant*/, const Budget& /*budget*/) override {
    engine_.clear();
    engine_.set_seed(++games_);
  }

  Point choose_move(const Position& position, const Budget& budget) override {
    Limits limits;
    limits.nodes = budget.nodes;
    return engine_.choose_move(position, level_, limits).move;
  }

 private:
  Level level_;
  Engine engine_;
  std::uint64_t games_ = 0;
};

PlayerFactory classic_factory(const classic::PlayerOptions& options,
                              ClassicTrial* trial = nullptr) {
  return [=] { return std::make_unique<ClassicPlayer>(options, trial); };
}

Opening draw_central_opening(Variant variant, Random& random) {
  constexpr int kReach = 3;
  Position position(variant.size, variant.rule);
  const int stones = random.between(3, 6);
  while (std::ssize(position.moves()) < stones) {
    const Point point = variant.size.centre() +
                        Point{random.between(-kReach, kReach), random.between(-kReach, kReach)};
    if (is_legal(position, point)) position.play(point);
  }
  return position.moves();
}

MatchOptions match_options(const ClassicTrialOptions& options) {
  MatchOptions match;
  match.rules.variant = options.variant;
  for (Budget& budget : match.rules.budgets) budget.nodes = kMostNodes;
  match.rules.draw_after = options.variant.size.area();
  match.pairs = options.pairs;
  match.stop = options.stop;
  Random random(options.seed);
  for (int pair = 0; pair < options.pairs; ++pair) {
    match.openings.push_back(draw_central_opening(options.variant, random));
  }
  return match;
}

}  // namespace

double ClassicTrial::mean_seconds() const {
  if (move_seconds.empty()) return 0;
  return std::accumulate(move_seconds.begin(), move_seconds.end(), 0.0) /
         static_cast<double>(move_seconds.size());
}

double ClassicTrial::seconds_within(double share) const {
  if (move_seconds.empty()) return 0;
  return move_seconds[std::lround(share * static_cast<double>(move_seconds.size() - 1))];
}

PlayerFactory parse_classic_opponent(std::string_view name) {
  if (name == "no-predict-low") return classic_factory({.predict_low = false});
  if (name == "plain") return classic_factory({.refinements = false});
  try {
    return [level = parse_level(name)] { return std::make_unique<LevelPlayer>(level); };
  } catch (const InputError&) {
    throw InputError(fmt::format(
        "'{}' is not an opponent: use classic, no-predict-low, plain or a level from {} to {}",
        name, Level::kWeakest, Level::kStrongest));
  }
}

ClassicTrial run_classic_trial(const ClassicTrialOptions& options, const PlayerFactory& opponent,
                               const std::function<void(int)>& on_progress) {
  ClassicTrial trial;
  const MatchResult result =
      play_match(match_options(options), {classic_factory({}, &trial), opponent},
                 [&](int /*pair*/, const MatchResult& so_far) {
                   if (on_progress) on_progress(so_far.pairs.pairs());
                 });
  trial.pairs = result.pairs;
  for (const MatchGame& game : result.games) {
    const int points = game.half_points();
    ++(points == 2 ? trial.wins : points == 1 ? trial.draws : trial.losses);
  }
  std::sort(trial.move_seconds.begin(), trial.move_seconds.end());
  return trial;
}

Json to_json(const ClassicTrial& trial) {
  return {{"games", trial.games()},
          {"wins", trial.wins},
          {"draws", trial.draws},
          {"losses", trial.losses},
          {"score", trial.pairs.score()},
          {"margin", trial.pairs.margin()},
          {"illegal_moves", trial.illegal_moves},
          {"moves", trial.move_seconds.size()},
          {"move_seconds",
           {{"mean", trial.mean_seconds()},
            {"median", trial.seconds_within(0.5)},
            {"percentile_99", trial.seconds_within(0.99)},
            {"longest", trial.seconds_within(1)}}}};
}

}  // namespace fivefold::lab
