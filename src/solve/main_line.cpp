#include "solve/main_line.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <utility>

#include "proof/replay.h"

namespace fivefold {
namespace {

// About how many games are compared.
constexpr int kMostGames = 500;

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

// A node's depth only hints at how long it lasts, since a plan that is used again elsewhere may win
// there at once. So the games are played out.
class LinePlayer {
 public:
  explicit LinePlayer(const Proof& proof)
      : proof_(proof), depths_(depths_of(proof)), game_(proof.position) {}

  std::vector<Point> play() {
    const ProofNode& root = proof_.nodes.front();
    root.move ? attack(*root.move, root, kMostGames) : defend(root, kMostGames);
    return best_;
  }

 private:
  [[nodiscard]] std::span<const Point> fives() const { return game_.five_points(proof_.winner); }

  // These three go on for about `games` games, and for at least one.
  void attack(Point move, const ProofNode& node, int games) {
    const bool is_five = std::find(fives().begin(), fives().end(), move) != fives().end();
    game_.play(move);
    is_five ? finish() : defend(node, games);
    game_.undo();
  }

  void defend(const ProofNode& node, int games) {
    std::vector<Point> replies = serious_replies(node);
    if (replies.empty()) replies.push_back(token_reply(node));
    replies.resize(std::min<std::size_t>(replies.size(), std::max(games, 1)));
    const int last_game = games_ + games;
    int left = static_cast<int>(replies.size());
    for (const Point reply : replies) answer(reply, node, (last_game - games_) / left--);
  }

  void answer(Point reply, const ProofNode& node, int games) {
    const bool is_forced = !fives().empty();
    game_.play(reply);
    const std::span<const Point> their_fives = game_.five_points(opponent(proof_.winner));
    const int delay = !is_forced && !their_fives.empty() ? 1 : 0;
    delays_ += delay;
    const std::optional<int> listed = listed_answer(node, reply);
    if (!fives().empty()) {
      attack(fives().front(), node, games);
    } else if (!listed && their_fives.size() == 1) {
      attack(their_fives.front(), node, games);
    } else {
      const ProofNode& next = proof_.nodes.at(listed.value_or(node.otherwise.value_or(-1)));
      attack(next.move.value_or(kPass), next, games);
    }
    delays_ -= delay;
    game_.undo();
  }

  // A four and its block add nothing by themselves, so spare fours stay out of the line.
  void finish() {
    ++games_;
    const std::vector<Point>& moves = game_.position().moves();
    const std::pair merit(static_cast<int>(moves.size()) - 2 * delays_, -delays_);
    if (merit <= best_merit_) return;
    best_merit_ = merit;
    best_ = moves;
  }

  // The listed replies that leave the winner no five, the most promising first.
  std::vector<Point> serious_replies(const ProofNode& node) {
    std::vector<ProofNode::Reply> listed = node.replies;
    std::stable_sort(listed.begin(), listed.end(),
                     [&](auto& a, auto& b) { return depths_[a.node] > depths_[b.node]; });
    std::vector<Point> replies;
    for (const ProofNode::Reply& reply : listed) {
      if (game_.allows(reply.point) && leaves_no_five(reply.point)) replies.push_back(reply.point);
    }
    return replies;
  }

  bool leaves_no_five(Point reply) {
    if (fives().empty()) return true;
    game_.play(reply);
    const bool none = fives().empty();
    game_.undo();
    return none;
  }

  // A block if one is legal, or else the point nearest to the fight.
  [[nodiscard]] Point token_reply(const ProofNode& node) const {
    for (const Point five : fives()) {
      if (game_.allows(five)) return five;
    }
    const Point fight = node.move.value_or(proof_.position.size().centre());
    Point nearest = kPass;
    int least = std::numeric_limits<int>::max();
    for (const Point point : game_.position().points_with(Stone::kEmpty)) {
      const int distance = std::abs(point.x - fight.x) + std::abs(point.y - fight.y);
      if (distance >= least || !game_.allows(point)) continue;
      nearest = point;
      least = distance;
    }
    return nearest;
  }

  const Proof& proof_;
  std::vector<int> depths_;
  Replay game_;
  int games_ = 0;
  int delays_ = 0;  // The loser's unforced fours in the game on the board.
  std::vector<Point> best_;
  std::pair<int, int> best_merit_{0, 0};
};

}  // namespace

std::vector<Point> main_line(const Proof& proof) { return LinePlayer(proof).play(); }

}  // namespace fivefold
