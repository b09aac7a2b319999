#include "solve/reference.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "base/random.h"
#include "game/referee.h"

namespace fivefold::reference {
namespace {

std::vector<Point> five_points(const Position& position, Color color) {
  std::vector<Point> points = position.points_with(Stone::kEmpty);
  std::erase_if(points, [&](Point p) { return winning_run_through(position, p, color).empty(); });
  return points;
}

bool can_make_five(const Position& position) {
  return !five_points(position, position.turn()).empty();
}

// Whether the test holds after some legal move on the board.
bool after_some_move(Position& position, const std::function<bool()>& test) {
  for (const Point move : position.points_with(Stone::kEmpty)) {
    if (!is_legal(position, move)) continue;
    position.play(move);
    const bool holds = test();
    position.undo();
    if (holds) return true;
  }
  return false;
}

bool after_pass(Position& position, const std::function<bool()>& test) {
  position.play(kPass);
  const bool holds = test();
  position.undo();
  return holds;
}

// Whether the side to move has no way out of positions where the test holds.
bool after_every_reply(Position& position, const std::function<bool()>& test) {
  return position.count(Stone::kEmpty) > 0 && !can_make_five(position) &&
         !after_some_move(position, [&] { return !test(); }) &&
         (position.rule() != Rule::kRenju || after_pass(position, test));
}

// Adds a stone, unless that would give either side a five-point.
bool try_stone(Position& position, Point point, Color color) {
  if (!position.is_empty(point)) return false;
  position.set(point, stone_of(color));
  for (const Point step : kDirections) {
    for (int distance = -4; distance <= 4; ++distance) {
      const Point near = point + distance * step;
      if (position.is_empty(near) && !winning_run_through(position, near, color).empty()) {
        position.set(point, Stone::kEmpty);
        return false;
      }
    }
  }
  return true;
}

// The page on proofs, word for word: no shortcut and no memory.
class LiteralVerifier {
 public:
  explicit LiteralVerifier(const Proof& proof) : proof_(proof), position_(proof.position) {}

  bool holds() {
    if (!find_winning_run(position_, Color::kBlack).empty()) return false;
    if (!find_winning_run(position_, Color::kWhite).empty()) return false;
    return position_.turn() == proof_.winner ? follow(0) : defend(proof_.nodes[0]);
  }

 private:
  bool follow(int index) {
    return attack(proof_.nodes[index].move.value_or(kPass), proof_.nodes[index]);
  }

  bool attack(Point move, const ProofNode& node) {
    if (!is_legal(position_, move)) return false;
    if (!winning_run_through(position_, move, proof_.winner).empty()) return true;
    position_.play(move);
    const bool wins = defend(node);
    position_.undo();
    return wins;
  }

  bool defend(const ProofNode& node) {
    return after_every_reply(position_, [&] {
      if (can_make_five(position_)) return true;
      for (const auto& [point, next] : node.replies) {
        if (point == position_.moves().back()) return follow(next);
      }
      const std::vector<Point> fives = five_points(position_, opponent(proof_.winner));
      if (fives.size() == 1) return attack(fives[0], node);
      return node.otherwise && follow(*node.otherwise);
    });
  }

  const Proof& proof_;
  Position position_;
};

}  // namespace

bool holds(const Proof& proof) { return LiteralVerifier(proof).holds(); }

bool Minimax::wins(Position& position, Color attacker) {
  std::string key(1, static_cast<char>(position.turn()));
  for (int index = 0; index < position.size().area(); ++index) {
    key += static_cast<char>(position.at(position.size().point(index)));
  }
  if (const auto known = known_.find({key, attacker}); known != known_.end()) return known->second;
  return known_[{key, attacker}] = search(position, attacker);
}

bool Minimax::search(Position& position, Color attacker) {
  const auto still_wins = [&] { return wins(position, attacker); };
  if (position.turn() != attacker) return after_every_reply(position, still_wins);
  return can_make_five(position) || after_some_move(position, still_wins);
}

bool has_vcf(Position& position, int fours) {
  if (can_make_five(position)) return true;
  const Color attacker = position.turn();
  return fours > 0 && after_some_move(position, [&] {
           return !five_points(position, attacker).empty() &&
                  after_every_reply(position, [&] { return has_vcf(position, fours - 1); });
         });
}

bool has_vct(Position& position) {
  return can_make_five(position) || after_some_move(position, [&] {
           return after_pass(position, [&] { return has_vcf(position, position.size().area()); }) &&
                  after_every_reply(position, [&] { return has_vct(position); });
         });
}

Position random_position(Size size, Rule rule, int stones, double black_share, std::uint64_t seed) {
  Random random(seed);
  Position position(size, rule);
  for (int tries = 0; stones > 0 && tries < 20 * size.area(); ++tries) {
    const Color color = random.chance(black_share) ? Color::kBlack : Color::kWhite;
    stones -= try_stone(position, size.point(random.below(size.area())), color) ? 1 : 0;
  }
  position.set_turn(random.chance(0.5) ? Color::kBlack : Color::kWhite);
  return position;
}

Position random_fight(Size size, Rule rule, int stones, std::uint64_t seed) {
  Random random(seed);
  Position position(size, rule);
  const auto offset = [&] { return random.between(-2, 2) + random.between(-2, 2); };
  while (stones > 0) {
    const Point point = size.centre() + Point{offset(), offset()};
    stones -= try_stone(position, point, kColors[stones % 2]) ? 1 : 0;
  }
  position.set_turn(kColors[random.below(2)]);
  return position;
}

}  // namespace fivefold::reference
