#include "solve/questions.h"

#include <algorithm>
#include <array>

#include <set>
#include "game/referee.h"
#include "solve/main_line.h"

namespace fivefold::solve {
namespace {

constexpr std::uint64_t kFirstTurn = 2'000;
constexpr std::uint64_t kLongestTurn = 1'000'000;
// Of two rival claims, the one that seems dearer to prove gets this small a share of the work.
constexpr std::uint64_t kUnderdogShare = 16;

// "This side wins in the call's mode, after `first`", with what is known of it so far.
class Claim {
 public:
  Claim(SearchThreads& searchers, std::optional<Cell> first, Color attacker)
      : searchers_(&searchers), first_(first), attacker_(attacker) {}

  [[nodiscard]] const Estimate& estimate() const { return estimate_; }
  [[nodiscard]] std::uint64_t work() const { return work_; }

  // Takes one turn. Turns lengthen, so an easy claim is settled before a hard one takes the time.
  void advance() {
    const std::uint64_t nodes = std::clamp(work_ / 2, kFirstTurn, kLongestTurn);
    const SolveMode mode = searchers_->options().mode;
    const std::uint64_t before = searchers_->budget().nodes();
    estimate_ =
        mode == SolveMode::kVcf
            ? searchers_->find_vcf(first_, attacker_, depth_, std::max(nodes, work_ / 8))
            : searchers_->advance(first_, {attacker_, mode == SolveMode::kFull, depth_}, nodes);
    work_ += searchers_->budget().nodes() - before;
  }

  bool settle() {
    while (estimate_.is_open()) advance();
    return estimate_.is_proved();
  }

  // For a win that is proved: asks for one with fewer moves.
  void shorten() {
    const int found = estimate_.proof->depth;
    if (searchers_->options().mode == SolveMode::kVcf) {
      depth_ = found - (attacker_moved_first() ? 0 : 1);
      estimate_ = {depth_ > 0 ? 1 : kDisproved};
    } else {
      depth_ = std::min(depth_, found) - 1;
      estimate_ = {depth_ >= 0 ? 1 : kDisproved};
    }
  }

  // Of a claim that is proved, right after its last turn.
  void write_win(Solution& solution) const {
    Position position = searchers_->position();
    Strategy root = *estimate_.proof;
    if (attacker_moved_first()) {
      root.move = *first_;
    } else if (first_) {
      position.play(*first_ == kPassCell ? kPass : first_->point());
    }
    solution.proof = to_proof(position, attacker_, root);
    solution.line = main_line(*solution.proof);
    solution.outcome = Outcome::kWin;
  }

 private:
  [[nodiscard]] bool attacker_moved_first() const {
    return first_ && searchers_->position().turn() == attacker_;
  }

  SearchThreads* searchers_;
  std::optional<Cell> first_;
  Color attacker_;
  int depth_ = VcfScope::kAnyDepth;
  Estimate estimate_;
  std::uint64_t work_ = 0;
};

void find_win(Claim claim, const SolveOptions& options, Solution& solution) {
  if (!claim.settle()) {
    solution.outcome = Outcome::kNone;
    return;
  }
  claim.write_win(solution);
  if (!(options.mode == SolveMode::kVcf ? options.shortest : options.shortest_by_threats)) return;
  for (claim.shorten(); claim.settle(); claim.shorten()) claim.write_win(solution);
  solution.is_shortest = true;
}

bool is_due(const Claim& claim, const Claim& rival) {
  if (!claim.estimate().is_open() || !rival.estimate().is_open()) return claim.estimate().is_open();
  return claim.estimate().cost <= rival.estimate().cost
             ? claim.work() <= rival.work() * kUnderdogShare
             : claim.work() * kUnderdogShare <= rival.work();
}

void find_game_value(SearchThreads& searchers, std::optional<Cell> first, Solution& solution) {
  Claim ours(searchers, first, searchers.position().turn());
  Claim theirs(searchers, first, opponent(searchers.position().turn()));
  while (ours.estimate().is_open() || theirs.estimate().is_open()) {
    (is_due(ours, theirs) ? ours : theirs).advance();
    if (ours.estimate().is_proved()) return ours.write_win(solution);
    if (theirs.estimate().is_proved()) {
      theirs.write_win(solution);
      solution.outcome = Outcome::kLoss;
      if (first) solution.line.insert(solution.line.begin(), first->point());
      return;
    }
  }
  solution.outcome = Outcome::kDraw;
}

void add_what_is_known(SearchThreads& searchers, Solution& solution) {
  const Color us = searchers.position().turn();
  const bool is_full = searchers.options().mode == SolveMode::kFull;
  std::set<Point> refuted;
  for (const Edge& edge : searchers.root({us, is_full}).edges) {
    if (edge.cost == kDisproved) refuted.insert(edge.move.point());
  }
  for (const Edge& edge : searchers.root({opponent(us), true}).edges) {
    if (edge.proof != nullptr && edge.move != kPassCell) refuted.insert(edge.move.point());
  }
  solution.refuted.assign(refuted.begin(), refuted.end());
  solution.candidate = searchers.most_promising();
  if (solution.candidate && refuted.contains(*solution.candidate)) solution.candidate.reset();
}

// Moves the undecided moves, as they are settled, to the defences or out of the lists.
void sift_defences(SearchThreads& searchers, Defences& defences) {
  const Position& position = searchers.position();
  std::vector<std::pair<Point, Claim>> open;
  for (const Point move : position.points_with(Stone::kEmpty)) {
    if (!winning_run_through(position, move, position.turn()).empty()) {
      defences.moves.push_back(move);
    } else if (is_legal(position, move)) {
      defences.undecided.push_back(move);
      open.emplace_back(move, Claim(searchers, Cell::at(move), opponent(position.turn())));
    }
  }
  while (!defences.undecided.empty()) {
    for (auto& [move, claim] : open) {
      if (!claim.estimate().is_open()) continue;
      claim.advance();
      if (claim.estimate().is_disproved()) defences.moves.push_back(move);
      if (!claim.estimate().is_open()) std::erase(defences.undecided, move);
    }
  }
}

}  // namespace

Solution find_outcome(SearchThreads& searchers, std::optional<Cell> first) {
  Solution solution;
  try {
    if (searchers.options().mode == SolveMode::kFull) {
      find_game_value(searchers, first, solution);
    } else {
      find_win(Claim(searchers, first, searchers.position().turn()), searchers.options(), solution);
    }
  } catch (const OutOfBudget&) {
    if (solution.outcome == Outcome::kUnknown && !first) add_what_is_known(searchers, solution);
  }
  return solution;
}

Solution find_bare_win(SearchThreads& searchers) {
  const Position& position = searchers.position();
  Solution solution;
  try {
    Claim claim(searchers, std::nullopt, position.turn());
    if (claim.settle())
      solution.proof = to_proof(position, position.turn(), *claim.estimate().proof);
  } catch (const OutOfBudget&) {
    // It stays without a proof.
  }
  return solution;
}

FirstMoves find_first_moves(SearchThreads& searchers) {
  const Position& position = searchers.position();
  FirstMoves found;
  found.mode = searchers.options().mode;
  std::vector<std::pair<Point, Claim>> open;
  for (const Point move : position.points_with(Stone::kEmpty)) {
    if (!winning_run_through(position, move, position.turn()).empty()) {
      found.wins.push_back({{move}});
    } else if (is_legal(position, move)) {
      found.undecided.push_back(move);
      open.emplace_back(move, Claim(searchers, Cell::at(move), position.turn()));
    }
  }
  try {
    while (!found.undecided.empty()) {
      for (auto& [move, claim] : open) {
        if (!claim.estimate().is_open()) continue;
        claim.advance();
        if (!claim.estimate().is_open()) std::erase(found.undecided, move);
        if (!claim.estimate().is_proved()) continue;
        Solution solution;
        claim.write_win(solution);
        found.wins.push_back({solution.line});
      }
    }
  } catch (const OutOfBudget&) {
    // What is still open stays undecided.
  }
  std::ranges::sort(found.undecided);
  return found;
}

Defences find_defences(SearchThreads& searchers) {
  Defences defences;
  defences.mode = searchers.options().mode;
  try {
    Claim threat(searchers, kPassCell, opponent(searchers.position().turn()));
    if (threat.settle()) {
      threat.write_win(defences.threat);
      sift_defences(searchers, defences);
    } else {
      defences.threat.outcome = Outcome::kNone;
    }
  } catch (const OutOfBudget&) {
    // What is still open stays undecided.
  }
  std::sort(defences.moves.begin(), defences.moves.end());
  std::sort(defences.undecided.begin(), defences.undecided.end());
  return defences;
}

}  // namespace fivefold::solve
