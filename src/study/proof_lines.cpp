#include "study/proof_lines.h"

#include <unordered_set>

#include "game/canonical.h"
#include "game/notation.h"

namespace fivefold {
namespace {

std::optional<Point> stubborn_reply(const ProofPlay& play) {
  const Replay& game = play.game();
  const std::span<const Point> fives = game.five_points(play.proof().winner);
  if (!fives.empty() && game.allows(fives.front())) return fives.front();
  for (const bool citing : {true, false}) {
    if (const std::vector<Point> listed = play.listed_replies(citing); !listed.empty())
      return listed.front();
  }
  for (const Point point : game.position().points_with(Stone::kEmpty)) {
    if (game.allows(point)) return point;
  }
  return std::nullopt;
}

class ProofLineWriter {
 public:
  explicit ProofLineWriter(GameTree& tree) : tree_(tree) {}

  void write(ProofPlay play, GameTree::NodeId node) {
    if (const std::optional<Point> due = play.due()) node = add(play, node, *due);
    if (!is_new(play)) return tree_.add_comment(node, "Transposes to an earlier line.");
    const std::vector<Point> replies =
        play.is_won() ? std::vector<Point>() : play.listed_replies(true);
    if (replies.empty()) {
      for (const Point move : main_line_of(play)) node = add(play, node, move);
    }
    std::unordered_set<std::string> distinct;
    for (const Point reply : replies) {
      ProofPlay next = play;
      next.play(reply);
      if (!distinct.insert(canonical_form(next.game().position()).key).second) continue;
      write(next, tree_.add_child(node, RecordedMove{play.game().position().turn(), reply}));
    }
  }

 private:
  bool is_new(const ProofPlay& play) {
    return seen_.insert(canonical_form(play.game().position()).key).second;
  }

  GameTree::NodeId add(ProofPlay& play, GameTree::NodeId parent, Point move) {
    const RecordedMove recorded{play.game().position().turn(), move};
    play.play(move);
    return tree_.add_child(parent, recorded);
  }

  GameTree& tree_;
  std::unordered_set<std::string> seen_;
};

}  // namespace

std::vector<Point> main_line_of(ProofPlay play) {
  std::vector<Point> line;
  while (!play.is_won()) {
    const std::optional<Point> move = play.due() ? play.due() : stubborn_reply(play);
    if (!move) break;
    play.play(line.emplace_back(*move));
  }
  return line;
}

GameRecord main_lines_of(const ProofPlay& play) {
  GameRecord record = record_of(play.game().position());
  record.title = "The main lines of a proof that " + to_string(play.proof().winner) + " wins";
  ProofLineWriter(record.tree).write(play, record.tree.main_line().back());
  return record;
}

}  // namespace fivefold
