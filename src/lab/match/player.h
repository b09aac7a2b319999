#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "game/game.h"
#include "lab/variant.h"

namespace fivefold::lab {

// What a player may spend on a move. At least one limit is set.
struct Budget {
  std::optional<double> move_seconds;
  std::optional<double> clock_seconds;  // For the whole game, or what is left of that.
  std::optional<std::uint64_t> nodes;
};

// A player lost the game by crashing, hanging or answering nonsense. The message says how.
struct Forfeit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One side of a match. Every call may throw Forfeit; the next game must then start afresh.
class Player {
 public:
  virtual ~Player() = default;

  virtual void start_game(Variant variant, const Budget& budget) = 0;
  // The position's moves are the whole game so far. The match judges the reply and its time.
  virtual Point choose_move(const Position& position, const Budget& budget) = 0;
  // The actor's next actions in an opening.
  virtual Actions choose_actions(const Game& /*game*/, const Budget& /*budget*/,
                                 std::uint64_t /*seed*/) {
    throw Forfeit("cannot play an opening rule");
  }
};

// Each game that runs at the same time needs its own player.
using PlayerFactory = std::function<std::unique_ptr<Player>()>;

}  // namespace fivefold::lab
