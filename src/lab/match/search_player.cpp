#include "lab/match/search_player.h"

#include <algorithm>

#include "base/error.h"
#include "base/random.h"
#include "engine/distinct_moves.h"
#include "engine/opening/advice.h"
#include "engine/opening/appraiser.h"
#include "game/canonical.h"
#include "lab/fields.h"
#include "search/searcher.h"

namespace fivefold::lab {
namespace {

Limits limits_of(const Budget& budget) {
  Limits limits;
  limits.move_seconds = budget.move_seconds;
  limits.clock_seconds = budget.clock_seconds;
  limits.nodes = budget.nodes;
  limits.playing = true;
  return limits;
}

Action random_action(const Game& game, Random& random) {
  using enum Action::Kind;
  const auto one_of = [&](const auto& items) {
    return items[random.below(static_cast<int>(items.size()))];
  };
  Action action{one_of(game.options())};
  if (action.kind == kPlace) action.points = {one_of(allowed_points(game))};
  if (action.kind == kPick) action.points = {one_of(game.offers())};
  if (action.kind == kDeclare) action.count = random.between(1, game.most_declared());
  if (action.kind != kOffer) return action;
  std::vector<Point> distinct = distinct_among(game.position(), allowed_points(game), twins_of);
  while (std::ssize(action.points) < game.offer_count())
    std::erase(distinct, action.points.emplace_back(one_of(distinct)));
  return action;
}

class SearchPlayer final : public Player {
 public:
  explicit SearchPlayer(const SearchSettings& settings)
      : searcher_(settings.model), chooses_at_random_(settings.chooses_at_random) {
    searcher_.set_tunables(settings.tunables);
    searcher_.set_threads(settings.threads);
  }

  void start_game(Variant /*variant*/, const Budget& budget) override {
    // Clearing a full-sized table would cost more than a game of few nodes.
    constexpr std::uint64_t kBytesPerNode = 128;
    constexpr std::uint64_t kNodeCeiling = Searcher::kDefaultTableBytes / kBytesPerNode;
    searcher_.set_table_bytes(std::min(budget.nodes.value_or(kNodeCeiling), kNodeCeiling) *
                              kBytesPerNode);
    searcher_.clear();
  }

  Point choose_move(const Position& position, const Budget& budget) override {
    return searcher_.search(position, limits_of(budget)).best_move();
  }

  Actions choose_actions(const Game& game, const Budget& budget, std::uint64_t seed) override {
    Random random(seed + game.actions().size());
    if (chooses_at_random_) return {random_action(game, random)};
    return advise(searcher_, game, limits_of(budget), {seed, kStrongVariety}).best();
  }

 private:
  Searcher searcher_;
  bool chooses_at_random_;
};

}  // namespace

SearchSettings parse_search_settings(std::string_view text) {
  SearchSettings settings;
  while (!text.empty() && text != "default") {
    std::string_view value = take_field(text, ',');
    const std::string_view name = take_field(value, '=');
    if (name == "net") {
      settings.model = load_model(std::string(value));
    } else if (name == "choices") {
      if (value != "random") throw InputError("'choices' can only be 'random'");
      settings.chooses_at_random = true;
    } else if (name == "threads") {
      settings.threads = parse_field(value, name, 1, 1024);
    } else {
      // Values past the tuning range are allowed, since they switch a feature off.
      constexpr int kLimit = 10000;
      const Tunable& tunable = find_tunable(name);
      settings.tunables.*tunable.member = parse_field(value, name, tunable.low, kLimit);
    }
  }
  return settings;
}

std::unique_ptr<Player> make_search_player(const SearchSettings& settings) {
  return std::make_unique<SearchPlayer>(settings);
}

}  // namespace fivefold::lab
