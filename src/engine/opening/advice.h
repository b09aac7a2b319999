#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/game.h"
#include "search/searcher.h"

// What to do in an opening.
namespace fivefold {

struct RatedTurn {
  Actions actions;  // One, or all the stones that the actor lays in a row.
  Score score = 0;  // For the actor, whichever colour they end up with.
  // After a fourth move: Black's score when it must offer 1, 2, … fifth moves.
  std::vector<Score> by_offers = {};
};

struct Advice {
  std::vector<RatedTurn> turns;        // Best first. Never empty.
  std::vector<Variation> fifth_moves;  // If they are still to be offered from this position.
  std::uint64_t nodes = 0;

  [[nodiscard]] const Actions& best() const { return turns.front().actions; }
};

// At full strength, a move or a choice this near the best may be played in its place.
inline constexpr Score kStrongVariety = 20;

struct AdviceOptions {
  std::uint64_t seed = 0;
  // Each turn may be preferred by up to this much, so that games differ.
  Score variety = 0;
  // An action other than a stone that is to be rated too.
  std::optional<Action> also = std::nullopt;
};

// For the actor of a game in its opening. `limits` bounds the whole call; with no limit of time,
// nodes or depth it spends a second.
[[nodiscard]] Advice advise(Searcher& searcher, const Game& game, const Limits& limits,
                            const AdviceOptions& options);

}  // namespace fivefold
