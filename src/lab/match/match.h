#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <vector>

#include "lab/match/player.h"
#include "lab/match/statistics.h"
#include "lab/openings.h"

namespace fivefold::lab {

// Arrays of two are for the first player and the second, whatever their colours.
struct MatchRules {
  Variant variant;
  std::array<Budget, 2> budgets;
  int draw_after = 200;      // Stones.
  double grace_seconds = 1;  // Past a limit of time, as in Gomocup.
  // Unless it is free, the players make the opening themselves, and vary it by this seed.
  OpeningRule opening_rule = {};
  std::uint64_t opening_seed = 0;
};

struct MatchGame {
  Position end;
  Color first_plays = Color::kBlack;
  Result result = Result::kDraw;
  std::string forfeit;  // How the loser lost, unless to a five.
  std::array<double, 2> seconds{};
  std::array<int, 2> moves{};
  std::size_t opening_moves = 0;
  std::optional<Game> negotiated = std::nullopt;  // At the end of an opening that the players made.

  // The first player's points, doubled.
  [[nodiscard]] int half_points() const {
    return static_cast<int>(2 * points_for(first_plays, result));
  }
};

// The referee judges every move. An illegal, forbidden or late one is a forfeit. Under an
// opening rule, `first_plays` is the colour that the first player starts with.
[[nodiscard]] MatchGame play_game(const MatchRules& rules, const Opening& opening,
                                  const std::array<Player*, 2>& players, Color first_plays);

struct MatchOptions {
  MatchRules rules;
  std::vector<Variant>
      mix;  // If there are any, pairs take them in turn in place of the rules' own.
  // Taken in turn, under another symmetry each time round. If empty, rough ones are drawn.
  std::vector<Opening> openings;
  int pairs = 200;
  std::function<bool(int pair)> is_left_out;  // Since it is another shard's, or already played.
  std::optional<Sprt> sprt;                   // Ends the match once it is decided.
  std::uint64_t seed = 1;
  int threads = 1;
  const std::atomic<bool>* stop = nullptr;

  [[nodiscard]] Variant variant_of(int pair) const {
    return mix.empty() ? rules.variant : mix[pair % mix.size()];
  }
};

struct MatchResult {
  std::vector<MatchGame> games;
  PairResults pairs;
  std::optional<bool> sprt_verdict;
};

// Plays each opening with both colours. `on_pair` gets the number of the pair that ends the games.
[[nodiscard]] MatchResult play_match(
    const MatchOptions& options, const std::array<PlayerFactory, 2>& factories,
    const std::function<void(int, const MatchResult&)>& on_pair = {});

// The opening of a match's pair of that number.
[[nodiscard]] Opening opening_of_pair(const MatchOptions& options, int pair);

}  // namespace fivefold::lab
