#include "solve/proof_search.h"

#include <algorithm>
#include <limits>
#include "board/tactics.h"

namespace fivefold::solve {
namespace {

// Costs stop growing here, so that they never reach kDisproved.
constexpr Cost kHighestCost = 1e30F;
// A move is searched until it is this much dearer than the next, lest the two keep changing places.
constexpr float kPatience = 1.5F;
constexpr float kLeastGrowth = 1.05F;

Cost weighted(const Edge& edge) {
  return edge.cost * static_cast<float>(edge.weight) / Edge::kUnitWeight;
}

const Edge* cheapest(const Node& node) {
  const auto edge = std::min_element(node.edges.begin(), node.edges.end(),
                                     [](auto& a, auto& b) { return weighted(a) < weighted(b); });
  return edge == node.edges.end() ? nullptr : &*edge;
}

// Where a defender's extra stone can make an overline of their five, having to move can hurt.
bool may_be_in_zugzwang(Rule rule, Color defender) {
  return rule != Rule::kRenju && !overline_wins(rule, defender);
}

bool is_plain_block(const Board& board, Cell move) {
  return faces_five(board) && !is_four(board.threat(board.turn(), move));
}

// Marks a position as busy for as long as it lives.
class Visit {
 public:
  explicit Visit(std::atomic<int>& visitors) : visitors_(visitors) { ++visitors_; }
  ~Visit() { --visitors_; }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;

 private:
  std::atomic<int>& visitors_;
};

}  // namespace

ProofSearch::ProofSearch(Workspace& workspace, Evaluator& evaluator, Memory& memory, bool is_alone)
    : workspace_(workspace),
      memory_(memory),
      expander_(workspace, evaluator, memory),
      is_alone_(is_alone),
      path_(2 * workspace.board().size().area() + 2) {}

Estimate ProofSearch::advance(const Goal& goal, std::uint64_t nodes) {
  goal_ = goal;
  root_ply_ = board().ply();
  last_node_ = workspace_.nodes() + nodes;
  return search(kDisproved);
}

std::optional<Cell> ProofSearch::best_attack() const {
  const Edge* edge = cheapest(path_[root_ply_]);
  if (edge == nullptr || board().mover_at(root_ply_) != goal_.attacker) return std::nullopt;
  return edge->move;
}

Estimate ProofSearch::search(Cost limit) {
  const std::uint64_t key = board().hash() ^ goal_.salt();
  const std::uint64_t first_node = workspace_.nodes();
  Node& node = path_[board().ply()];
  const bool is_new = !memory_.table.load(key, node);
  if (is_new) {
    expander_.expand(goal_, node);
    update(node);
  }

  const std::uint64_t earlier_work = node.work;
  while (node.estimate.is_open() && node.estimate.cost < limit) {
    step(key, node, limit);
    // One step is always taken, so that even the shortest turn of work gets somewhere.
    if (workspace_.nodes() >= last_node_ || memory_.needs_collecting()) break;
  }
  node.work = static_cast<std::uint32_t>(std::min<std::uint64_t>(
      earlier_work + workspace_.nodes() - first_node, std::numeric_limits<std::uint32_t>::max()));
  memory_.table.store(key, node);
  if (node.estimate.is_proved() && attacker_moves()) expander_.note_win(*node.estimate.proof);
  return node.estimate;
}

void ProofSearch::step(std::uint64_t key, Node& node, Cost limit) {
  const std::optional<Choice> choice =
      attacker_moves() ? choose_attack(node, limit) : choose_reply(node, limit);
  if (choice) {
    if (!is_alone_) memory_.table.store(key, node);
    const int depth = goal_.depth;
    if (goal_.is_limited() && attacker_moves() && !is_plain_block(board(), choice->move))
      --goal_.depth;
    const Estimate estimate = search_child(*choice);
    goal_.depth = depth;
    if (!is_alone_) memory_.table.load(key, node);
    record(node, choice->move, estimate);
  } else if (attacker_moves()) {
    expander_.widen(goal_, node);
  } else {
    expander_.cover(node);
  }
  update(node);
}

Estimate ProofSearch::search_child(const Choice& choice) {
  const Workspace::Move move(workspace_, choice.move);
  if (is_alone_) return search(choice.limit);
  const Visit visit(memory_.visitors(board().hash()));
  return search(choice.limit);
}

// Threads spread out by shunning each other's moves.
float ProofSearch::crowding(const Edge& edge) const {
  if (is_alone_ || edge.move == kPassCell) return 1;
  return static_cast<float>(1 + memory_.visitors(board().hash_after(edge.move)));
}

// Nothing, if a move without an edge is the cheapest.
std::optional<ProofSearch::Choice> ProofSearch::choose_attack(const Node& node, Cost limit) const {
  const Edge* best = nullptr;
  Cost lowest = kDisproved;
  Cost second = node.rest;
  for (const Edge& edge : node.edges) {
    const Cost cost = weighted(edge) * crowding(edge);
    second = std::min(second, std::max(cost, lowest));
    if (cost < lowest) best = &edge;
    lowest = std::min(lowest, cost);
  }
  if (best == nullptr || node.rest < lowest) return std::nullopt;
  const Cost room = std::min(limit, second * kPatience) / weighted(*best);
  return Choice{best->move, best->cost * std::max(room, kLeastGrowth)};
}

// Nothing, if every edge is proved.
std::optional<ProofSearch::Choice> ProofSearch::choose_reply(const Node& node, Cost limit) const {
  const Edge* best = nullptr;
  Cost highest = kProved;
  for (const Edge& edge : node.edges) {
    const float crowd = crowding(edge);
    if (const Cost cost = edge.cost / (crowd * crowd); cost > highest) {
      best = &edge;
      highest = cost;
    }
  }
  if (best == nullptr) return std::nullopt;
  const Cost room = (limit - node.estimate.cost) / node.rest;
  return Choice{best->move, std::max(best->cost + room, best->cost * kLeastGrowth)};
}

// Another thread may have settled the node, or stored an older copy that lacks the edge.
void ProofSearch::record(Node& node, Cell move, const Estimate& estimate) const {
  const auto edge = std::find_if(node.edges.begin(), node.edges.end(),
                                 [move](const Edge& each) { return each.move == move; });
  if (edge == node.edges.end() || edge->proof != nullptr) return;
  if (move == kPassCell && estimate.is_disproved() &&
      may_be_in_zugzwang(board().rule(), board().turn())) {
    node.edges.erase(edge);
    return;
  }
  edge->cost = estimate.cost;
  edge->proof = estimate.proof;
}

void ProofSearch::update(Node& node) {
  if (!node.estimate.is_open()) return;
  Cost cost = node.rest;
  if (!attacker_moves()) {
    // The small start stands for the replies that are still to be covered.
    Cost sum = 0.1F;
    for (const Edge& edge : node.edges) sum += edge.cost;
    cost *= sum;
  } else if (const Edge* edge = cheapest(node)) {
    cost = std::min(cost, weighted(*edge));
    if (edge->proof != nullptr) {
      node.estimate.proof = memory_.strategies->with_move(edge->move, *edge->proof);
    }
  }
  node.estimate.cost = cost == kDisproved ? cost : std::min(cost, kHighestCost);
}

}  // namespace fivefold::solve
