#include "study/turns.h"

#include <fmt/core.h>

#include "base/error.h"
#include "game/referee.h"

namespace fivefold {

Position Turn::after() const {
  Position next = position;
  next.play(move);
  return next;
}

std::vector<Turn> turns_of(const GameRecord& game) {
  const std::optional<std::size_t> last = deciding_move(game);
  const std::size_t most = 2 * static_cast<std::size_t>(game.size.area());
  std::vector<Turn> turns;
  replay(game, [&](GameTree::NodeId node, const Position& before) {
    if (turns.size() == last || judge(before).result) return false;
    if (turns.size() == most) {
      throw InputError(fmt::format("the game is longer than the limit of {} moves", most));
    }
    turns.push_back({before, game.tree.move(node)->point});
    return true;
  });
  return turns;
}

}  // namespace fivefold
