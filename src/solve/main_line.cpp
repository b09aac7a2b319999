#include "solve/main_line.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

#include "proof/replay.h"

namespace fivefold {
namespace {

std::vector<int> depths_of(const Proof& proof) {
  std::vector<int> depths(proof.nodes.size());
  for (std::size_t index = depths.size(); index-- > 0;) {
    const ProofNode& node = proof.nodes[index];
    int deepest = node.otherwise ? depths[*node.otherwise] : 0;
    for (const ProofNode::Reply& reply : node.replies) {
      deepest = std::max(deepest, depths[reply.node]);
    }
    depths[index] = deepest + 1;
  }
  return depths;
}

std::optional<int> listed_answer(const ProofNode& node, Point reply) {
  for (const auto& [point, next] : node.replies) {
    if (point == reply) return next;
  }
  return std::nullopt;
}

class LinePlayer {
 public:
  explicit LinePlayer(const Proof& proof)
      : proof_(proof), depths_(depths_of(proof)), game_(proof.position) {}

  std::vector<Point> play() {
    const ProofNode* node = &proof_.nodes.front();
    std::optional<Point> move = node->move;
    while (!move || !is_five(*move)) {
      if (move) game_.play(*move);
      const Point reply = choose_reply(*node);
      game_.play(reply);
      const std::optional<int> listed = listed_answer(*node, reply);
      if (const auto fives = game_.five_points(proof_.winner); !fives.empty()) {
        move = fives.front();
      } else if (const auto theirs = game_.five_points(opponent(proof_.winner));
                 !listed && theirs.size() == 1) {
        move = theirs.front();
      } else {
        node = &proof_.nodes.at(listed.value_or(node->otherwise.value_or(-1)));
        move = node->move;
      }
    }
    game_.play(*move);
    return game_.position().moves();
  }

 private:
  [[nodiscard]] bool is_five(Point move) const {
    const auto fives = game_.five_points(proof_.winner);
    return std::find(fives.begin(), fives.end(), move) != fives.end();
  }

  // Best is to leave the winner no five, then to hold out long, then to stay near the fight.
  [[nodiscard]] auto merit_of(const ProofNode& node, Point reply) {
    const std::optional<int> listed = listed_answer(node, reply);
    const bool is_block = is_five(reply);
    const Point away = reply - node.move.value_or(proof_.position.size().centre());
    game_.play(reply);
    const bool survives = game_.five_points(proof_.winner).empty();
    game_.undo();
    return std::tuple(survives, survives && listed ? depths_[*listed] : 0, is_block,
                      -std::abs(away.x) - std::abs(away.y));
  }

  Point choose_reply(const ProofNode& node) {
    Point best = kPass;
    std::optional<std::tuple<bool, int, bool, int>> highest;
    for (const Point reply : game_.position().points_with(Stone::kEmpty)) {
      if (!game_.allows(reply)) continue;
      if (const auto merit = merit_of(node, reply); merit > highest) {
        best = reply;
        highest = merit;
      }
    }
    return best;
  }

  const Proof& proof_;
  std::vector<int> depths_;
  Replay game_;
};

}  // namespace

std::vector<Point> main_line(const Proof& proof) { return LinePlayer(proof).play(); }

}  // namespace fivefold
