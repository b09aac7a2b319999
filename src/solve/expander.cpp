#include "solve/expander.h"

#include <algorithm>

#include "board/tactics.h"
#include "solve/blocking_draw.h"

namespace fivefold::solve {
namespace {

// The look for a VCF at each new node. The tree finds those that it misses.
constexpr VcfScope kQuickScope{.jumps = 1, .nodes = 100};

// A quiet move starts with this many replies, and seems this much dearer for all the others.
constexpr int kQuietReplies = 3;
constexpr float kQuietFactor = 10;
constexpr float kFourFactor = 0.1F;
constexpr Cost kPassCost = 0.1F;
constexpr int kAllReplies = Cell::kMaxArea;

VcfScope within(const Goal& goal, VcfScope scope) {
  scope.depth = goal.depth;
  return scope;
}

void settle(Node& node, const Strategy* proof) {
  node.estimate = {proof != nullptr ? kProved : kDisproved, proof};
}

CellSet moves_of(const Node& node) {
  CellSet moves;
  for (const Edge& edge : node.edges) {
    if (edge.move != kPassCell) moves.insert(edge.move);
  }
  return moves;
}

// The moves that may make a four or leave a VCF: all of them, unless there is no four to start one.
CellSet possible_threats(const Board& board, const CellSet& moves) {
  const Color us = board.turn();
  if (!four_moves(board, us).empty() || board.count(us, Threat::kFoul) > 0) return moves;
  CellSet threats;
  for (const Cell cell : moves) {
    for (int direction = 0; direction < 4; ++direction) {
      if (board.shape(us, cell, direction) >= Shape::kClosedThree) threats.insert(cell);
    }
  }
  return threats;
}

}  // namespace

Expander::Expander(Workspace& workspace, Evaluator& evaluator, Memory& memory)
    : workspace_(workspace),
      store_(*memory.strategies),
      guide_(workspace.board(), evaluator),
      vcf_(workspace, store_, memory.vcf_failures, 0),
      check_(workspace, memory.checked_strategies),
      win_at_ply_(2 * workspace.board().size().area() + 2) {}

void Expander::expand(const Goal& goal, Node& node) {
  static_cast<NodeSummary&>(node) = {};
  node.edges.clear();
  if (board().empty_count() == 0 || is_drawn_by_blocking(board(), goal.attacker)) {
    return settle(node, nullptr);
  }
  board().turn() == goal.attacker ? expand_attacker(goal, node) : expand_defender(goal, node);
}

void Expander::expand_attacker(const Goal& goal, Node& node) {
  if (const Strategy* win = find_ready_win(goal)) return settle(node, win);
  if (goal.depth > 0) widen(goal, node);
}

const Strategy* Expander::find_ready_win(const Goal& goal) {
  if (const Strategy* vcf = vcf_.find_short(within(goal, kQuickScope))) return vcf;
  const Cell reply = board().move_at(board().ply() - 1);
  for (const Strategy* hint : {win_after_reply_[reply.index()], win_at_ply_[board().ply()]}) {
    if (hint != nullptr && hint->depth <= goal.depth && check_.wins(*hint)) return hint;
  }
  return nullptr;
}

void Expander::note_win(const Strategy& strategy) {
  win_after_reply_[board().move_at(board().ply() - 1).index()] = &strategy;
  win_at_ply_[board().ply()] = &strategy;
}

void Expander::widen(const Goal& goal, Node& node) {
  const bool is_first = node.edges.empty();
  CellSet moves = forced_replies(board()).value_or(board().empty_cells());
  if (!goal.allows_quiet_moves) moves = possible_threats(board(), moves);
  moves = legal_among(moves);

  // Distant moves are not worth ranking until many near ones have failed.
  const CellSet near = is_first ? moves & board().candidates() : moves;
  guide_.add_attacks(near.empty() ? moves : near, node);
  if (node.rest == kDisproved && !near.empty() && near != moves) {
    node.rest = node.edges.back().cost * node.edges.back().weight / Edge::kUnitWeight;
  }
}

CellSet Expander::legal_among(const CellSet& cells) const {
  const Color us = board().turn();
  if (!has_fouls(board().rule(), us)) return cells;
  CellSet legal = cells - board().cells(us, Threat::kFoul);
  const CellSet suspects = board().cells(us, Threat::kDoubleThree) |
                           board().cells(us, Threat::kFourThree) |
                           board().cells(us, Threat::kOpenFour);
  for (const Cell cell : suspects) {
    if (legal.contains(cell) && board().is_foul(us, cell)) legal.erase(cell);
  }
  return legal;
}

void Expander::expand_defender(const Goal& goal, Node& node) {
  node.rest = 1;
  if (board().count(board().turn(), Threat::kFive) > 0) return settle(node, nullptr);
  if (faces_five(board())) {
    node.coverage = Coverage::kAll;
    return guide_.add_replies(legal_among(five_blocks(board())), kAllReplies, node);
  }

  const Strategy* threat = find_threat(goal);
  if (threat == nullptr && !goal.allows_quiet_moves) return settle(node, nullptr);
  if (vcf_.find(kQuickScope) != nullptr) return settle(node, nullptr);
  if (threat != nullptr) return add_defences(*threat, node);

  const CellSet near = legal_among(board().candidates());
  guide_.add_replies(near, kQuietReplies, node);
  node.edges.push_back({nullptr, kPassCost, kPassCell});
  node.rest = kQuietFactor;
}

// Without quiet moves a missed threat would be a missed win, so the look is then a thorough one.
const Strategy* Expander::find_threat(const Goal& goal) {
  if (four_moves(board(), goal.attacker).empty()) return nullptr;
  const Workspace::Move pass(workspace_, kPassCell);
  const Strategy* threat = vcf_.find_short(within(goal, kQuickScope));
  return threat != nullptr || goal.allows_quiet_moves ? threat : vcf_.find(within(goal, {}));
}

void Expander::add_defences(const Strategy& threat, Node& node) {
  CellSet suspects = check_.zone_of(threat).value_or(CellSet());
  if (const std::optional<CellSet> forced = forced_replies(board())) suspects &= *forced;
  CellSet defences;
  for (const Cell reply : legal_among(suspects)) {
    if (disturbs(threat, reply)) defences.insert(reply);
  }
  guide_.add_replies(defences, kAllReplies, node);
  node.edges.push_back({&threat, kProved, kPassCell});
  node.rest += kFourFactor * (four_moves(board(), board().turn()) - defences).size();
}

// A four disturbs only if the threat is gone after its block.
bool Expander::disturbs(const Strategy& threat, Cell reply) {
  const Color defender = board().turn();
  const Workspace::Move played(workspace_, reply);
  if (!faces_five(board())) return !check_.wins(threat);
  const Cell block = board().cells(defender, Threat::kFive).first();
  if (!board().is_legal(block)) return true;
  const Workspace::Move blocked(workspace_, block);
  if (faces_five(board())) return true;
  const Workspace::Move pass(workspace_, kPassCell);
  return !check_.wins(threat);
}

void Expander::cover(Node& node) {
  const auto is_done = [&] {
    return std::all_of(node.edges.begin(), node.edges.end(),
                       [](const Edge& edge) { return edge.proof != nullptr; });
  };
  node.rest = 1;
  if (node.coverage == Coverage::kLikely) cover_plain_replies(node);
  if (node.coverage == Coverage::kAllButFours && is_done()) cover_fours(node);
  if (is_done()) settle(node, assemble(node));
}

const Strategy* Expander::assemble(const Node& node) {
  std::vector<Strategy::Reply> replies;
  const Strategy* otherwise = nullptr;
  for (const Edge& edge : node.edges) {
    if (edge.move == kPassCell) {
      otherwise = edge.proof;
    } else {
      replies.push_back({edge.move, edge.proof});
    }
  }
  return store_.make(Cell::none(), replies, otherwise);
}

void Expander::cover_plain_replies(Node& node) {
  const Strategy& strategy = *assemble(node);
  std::optional<CellSet> zone;
  if (strategy.otherwise != nullptr) zone = check_.zone_of(*strategy.otherwise);
  const CellSet replies =
      zone.value_or(board().empty_cells()) - moves_of(node) - four_moves(board(), board().turn());
  CellSet open;
  for (const Cell reply : replies) {
    if (!check_.beats(strategy, reply)) open.insert(reply);
  }
  guide_.add_replies(open, kAllReplies, node);
  node.coverage = Coverage::kAllButFours;
}

// An unlisted four is blocked, and the same strategy then applies again. Listing some fours changes
// that strategy, so the others are then listed too, with the one that was found to beat them.
void Expander::cover_fours(Node& node) {
  const Strategy& strategy = *assemble(node);
  const Color defender = board().turn();
  const CellSet fours = legal_among(four_moves(board(), defender) - moves_of(node));
  CellSet open;
  for (const Cell four : fours) {
    if (!check_.beats(strategy, four)) open.insert(four);
  }
  node.coverage = Coverage::kAll;
  if (open.empty()) return;

  for (const Cell four : fours - open) {
    const Workspace::Move played(workspace_, four);
    const CellSet& fives = board().cells(defender, Threat::kFive);
    const Strategy* answer =
        fives.size() == 1 ? store_.with_move(fives.first(), strategy) : strategy.otherwise;
    node.edges.push_back({answer, kProved, four});
  }
  guide_.add_replies(open, kAllReplies, node);
}

}  // namespace fivefold::solve
