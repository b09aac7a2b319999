#include "proof/checker.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {
namespace {

constexpr std::uint64_t kStepsPerTrialStone = 8;
constexpr int kPointsPerStep = 16;  // When a board or a list is only read.
constexpr std::uint64_t kStepsWorthRemembering = 100;
constexpr std::size_t kMostRemembered = 1 << 18;

}  // namespace

Checker::Checker(const Position& start, Surroundings surroundings)
    : given_(std::move(surroundings)),
      game_(start),
      losers_first_stones_(start.points_with(stone_of(loser()))) {}

bool Checker::holds(int node) {
  Zone unused;
  return position().turn() == winner() ? follow(node, unused) : defend(node, unused);
}

bool Checker::holds_after(Point reply, int node) {
  play(reply);
  const bool wins = holds(node);
  game_.undo();
  return wins;
}

bool Checker::follow(int node, Zone& zone) {
  return attack(given_.nodes[node].move.value_or(kPass), node, zone);
}

bool Checker::attack(Point move, int node, Zone& zone) {
  if (!allows(move, zone))
    return fail(position().is_empty(move) ? Fault::kForbidden : Fault::kOccupied, move);
  zone.add(move);
  const std::span<const Point> fives = game_.five_points(winner());
  if (std::find(fives.begin(), fives.end(), move) != fives.end()) return true;
  play(move);
  const bool wins = defend(node, zone);
  game_.undo();
  return wins;
}

bool Checker::defend(int node, Zone& zone) {
  if (given_.nodes[node].cites) {
    spend(position().size().area());
    zone.add_everything();
    return given_.is_lemma(position()) || fail(Fault::kNoLemma, kPass);
  }
  if (const auto fives = game_.five_points(loser()); !fives.empty())
    return fail(Fault::kFive, fives[0]);
  const auto fives = game_.five_points(winner());
  return fives.empty() ? try_remembered(node, zone) : try_blocks(fives[0], node, zone);
}

bool Checker::answer(Point reply, int node, Zone& zone) {
  if (const auto fives = game_.five_points(winner()); !fives.empty()) {
    zone.add(fives.front());
    return true;
  }
  if (reply != kPass) zone.add_rows_through(position(), reply);
  const ProofNode& current = given_.nodes[node];
  spend(current.replies.size() / kPointsPerStep);
  for (const auto& [point, next] : current.replies) {
    if (point == reply) return follow(next, zone);
  }
  if (const auto fives = game_.five_points(loser()); fives.size() == 1)
    return attack(fives.front(), node, zone);
  return current.otherwise ? follow(*current.otherwise, zone) : fail(Fault::kNoAnswer, reply);
}

// A five is stopped only on its own point or, in Caro, by a cap at an end of its run.
bool Checker::try_blocks(Point five_point, int node, Zone& zone) {
  zone.add(five_point);
  if (!try_reply(five_point, node, zone)) return false;
  if (!is_caro(position().rule())) return true;
  const std::vector<Point> run = winning_run_through(position(), five_point, winner());
  const Point step = run[1] - run[0];
  return try_reply(run.front() - step, node, zone) && try_reply(run.back() + step, node, zone);
}

bool Checker::try_remembered(int node, Zone& zone) {
  std::u16string key = key_of(node);
  if (const auto known = verified_.find(key); known != verified_.end()) {
    zone.add(known->second);
    return true;
  }
  const std::uint64_t before = steps_;
  Zone own;
  if (!try_all_replies(node, own)) return false;
  zone.add(own);
  if (verified_.size() == kMostRemembered) verified_.clear();
  if (steps_ - before >= kStepsWorthRemembering) verified_.emplace(std::move(key), own);
  return true;
}

bool Checker::try_all_replies(int node, Zone& zone) {
  const Size size = position().size();
  spend(size.area() / kPointsPerStep);
  if (position().count(Stone::kEmpty) == 0) return fail(Fault::kFull, kPass);
  const ProofNode& current = given_.nodes[node];
  Zone needed;
  const bool beats_pass =
      !is_caro(position().rule()) && current.otherwise && try_pass(*current.otherwise, needed);
  if (!beats_pass) needed.add_everything();
  zone.add_with_a_stone_used(needed);

  bool is_pass_open = !beats_pass;
  for (const ProofNode::Reply& listed : current.replies) {
    if (listed.point == kPass) is_pass_open = true;
    if (listed.point != kPass) needed.add(listed.point);
  }
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (needed.is_near({x, y}) && !try_reply({x, y}, node, zone)) return false;
    }
  }
  return position().rule() != Rule::kRenju || !is_pass_open || try_reply(kPass, node, zone);
}

// Whether the plan would win if the loser passed, which only Renju really allows.
bool Checker::try_pass(int plan, Zone& zone) {
  play(kPass);
  const bool wins = follow(plan, zone);
  game_.undo();
  for (const Point stone : losers_first_stones_) zone.add_rows_through(position(), stone);
  for (const Point move : position().moves()) {
    if (position().at(move) == stone_of(loser())) zone.add_rows_through(position(), move);
  }
  return wins;
}

bool Checker::try_reply(Point reply, int node, Zone& zone) {
  if (reply != kPass && !allows(reply, zone)) return true;
  play(reply);
  const bool wins = answer(reply, node, zone);
  game_.undo();
  return wins;
}

// A foul may be undone from afar, and so may the fouls that make one of two threes false.
bool Checker::allows(Point point, Zone& zone) {
  if (!position().is_empty(point)) return false;
  if (!has_fouls(position().rule(), position().turn())) return true;
  int trials = 0;
  const bool is_legal = game_.allows(point, [&](int stones) {
    ++trials;
    spend(kStepsPerTrialStone * stones);
  });
  if (!is_legal || (position().turn() == winner() && trials > 2)) zone.add_everything();
  return is_legal;
}

void Checker::play(Point move) {
  spend(1);
  game_.play(move);
}

void Checker::spend(std::uint64_t steps) {
  steps_ += steps;
  if (steps_ - reported_ >= kStepsPerReport) report();
}

void Checker::report() {
  const std::uint64_t before = std::exchange(reported_, steps_);
  given_.on_steps(steps_ - before);
}

bool Checker::fail(Fault fault, Point point) {
  fault_ = fault;
  fault_point_ = point;
  line_ = position().moves();
  return false;
}

std::string Checker::reason() const {
  const std::string point = to_string(fault_point_);
  switch (fault_) {
    case Fault::kOccupied:
    case Fault::kForbidden:
      return fmt::format("{} cannot play {}, which is {}", to_string(winner()), point,
                         fault_ == Fault::kOccupied ? "occupied" : "forbidden");
    case Fault::kFive:
      return fmt::format("{} makes five at {}", to_string(loser()), point);
    case Fault::kFull:
      return "the board is full, which is a draw";
    case Fault::kNoLemma:
      return "no lemma has the position that is cited";
    default:
      return "the proof has no answer to " + point;
  }
}

// Every stone that was added, and the node. A mere hash could be forged.
std::u16string Checker::key_of(int node) const {
  std::u16string key;
  for (const Point move : position().moves()) {
    if (move != kPass)
      key += static_cast<char16_t>(4 * position().size().index(move) +
                                   static_cast<int>(position().at(move)));
  }
  std::sort(key.begin(), key.end());
  return key += {static_cast<char16_t>(node), static_cast<char16_t>(node >> 16)};
}

}  // namespace fivefold
