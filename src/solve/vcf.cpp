#include "solve/vcf.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "board/tactics.h"

namespace fivefold::solve {
namespace {

// A Caro four is stopped on its five-point or by a cap at either end.
constexpr int kMostBlocks = 3;

bool are_in_line(Cell a, Cell b) {
  const int dx = std::abs(a.grid_x() - b.grid_x());
  const int dy = std::abs(a.grid_y() - b.grid_y());
  return std::max(dx, dy) <= 4 && (dx == 0 || dy == 0 || dx == dy);
}

// A failure holds for every scope within the one that was searched.
struct Failure {
  static Cache::Value pack(int depth, int jumps) { return depth << 2 | jumps; }
  static bool covers(Cache::Value value, int depth, int jumps) {
    return value >> 2 >= depth && (value & 3) >= jumps;
  }
};

int one_less(int amount, int unlimited) { return amount == unlimited ? amount : amount - 1; }

// What a four builds along its other lines, for the fours to come.
int promise(const Board& board, Cell cell) {
  int sum = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const int shape = static_cast<int>(board.shape(board.turn(), cell, direction));
    sum += shape * shape;
  }
  return sum;
}

// A guess that saves playing the four: it prepares no other, and its block is no foul.
bool leads_nowhere(const Board& board, Cell four, int jumps) {
  const Color us = board.turn();
  const Color them = opponent(us);
  const Threat threat = board.threat(us, four);
  if (threat >= Threat::kFourThree || faces_five(board)) return false;
  for (int direction = 0; direction < 4; ++direction) {
    const Shape shape = board.shape(us, four, direction);
    if (shape == Shape::kClosedThree || (shape == Shape::kOpenTwo && jumps > 0)) return false;
    if (shape != Shape::kFour || !has_fouls(board.rule(), them)) continue;
    for (int steps = -4; steps <= 4; ++steps) {
      const Cell cell = four.moved(direction, steps);
      if (steps != 0 && board.threat(them, cell) >= Threat::kDoubleThree) return false;
    }
  }
  return true;
}

}  // namespace

const Strategy* VcfSearch::find(const VcfScope& scope) {
  last_node_ = workspace_.nodes() + scope.nodes;
  if (board().count(board().turn(), Threat::kFive) > 0) {
    return store_.make(board().cells(board().turn(), Threat::kFive).first(), {}, nullptr);
  }
  return attack(scope.depth, scope.jumps);
}

const Strategy* VcfSearch::find_after_move(const VcfScope& scope) {
  last_node_ = workspace_.nodes() + scope.nodes;
  if (!faces_five(board())) return nullptr;
  return defend(Cell::none(), one_less(scope.depth, VcfScope::kAnyDepth), scope.jumps);
}

const Strategy* VcfSearch::find_short(VcfScope scope) {
  const Strategy* best = nullptr;
  while (const Strategy* found = find(scope)) {
    best = found;
    scope.depth = found->depth - 1;
    if (scope.depth == 0) break;
  }
  return best;
}

CellSet VcfSearch::playable_fours(int depth) const {
  const Color us = board().turn();
  // The last four must be unstoppable, as any can be if its block is a foul.
  const bool needs_open_four = depth == 1 && !has_fouls(board().rule(), opponent(us));
  CellSet fours = needs_open_four ? board().cells(us, Threat::kOpenFour) : four_moves(board(), us);
  if (faces_five(board())) fours &= five_blocks(board());
  return fours;
}

const Strategy* VcfSearch::attack(int depth, int jumps) {
  if (depth <= 0) return nullptr;
  const CellSet fours = playable_fours(depth);
  if (fours.empty()) return nullptr;
  const std::uint64_t key = board().hash();
  if (const auto known = failures_.find(key); known && Failure::covers(*known, depth, jumps)) {
    return nullptr;
  }

  // Each is a rank, then whether the four follows on, then the cell.
  constexpr std::uint32_t kFollowsOn = Cell::kCount;
  std::array<std::uint32_t, Cell::kMaxArea> ranked;
  std::uint32_t* end = ranked.data();
  const Cell previous = board().move_at(board().ply() - 2);
  for (const Cell cell : fours) {
    const Threat threat = board().threat(board().turn(), cell);
    const bool is_strong = threat >= Threat::kFourThree;
    const bool follows_on = is_strong || faces_five(board()) || are_in_line(previous, cell);
    if (!follows_on && jumps == 0) continue;
    const int jumps_left = follows_on ? jumps : one_less(jumps, VcfScope::kAnyJumps);
    if (jumps_left != VcfScope::kAnyJumps && leads_nowhere(board(), cell, jumps_left)) continue;
    const int noise = seed_ == 0 ? 0 : static_cast<int>(scramble(key + seed_ + cell.index()) % 64);
    const int rank = (is_strong ? 256 * static_cast<int>(threat) : 0) + (follows_on ? 64 : 0) +
                     promise(board(), cell) + noise;
    *end++ = 2 * kFollowsOn * rank + (follows_on ? kFollowsOn : 0) + cell.index();
  }
  std::sort(ranked.data(), end, std::greater());

  for (const std::uint32_t entry : std::span(ranked.data(), end)) {
    const Cell cell = Cell::from_index(static_cast<int>(entry % kFollowsOn));
    if (board().is_foul(board().turn(), cell)) continue;
    const int jumps_left = (entry & kFollowsOn) != 0 ? jumps : one_less(jumps, VcfScope::kAnyJumps);
    const Workspace::Move move(workspace_, cell);
    if (const Strategy* win = defend(cell, one_less(depth, VcfScope::kAnyDepth), jumps_left)) {
      return win;
    }
    if (was_cut_short()) return nullptr;
  }
  failures_.store(key, Failure::pack(depth, jumps));
  return nullptr;
}

const Strategy* VcfSearch::defend(Cell four, int depth, int jumps) {
  if (board().count(board().turn(), Threat::kFive) > 0) return nullptr;
  std::array<Strategy::Reply, kMostBlocks> replies;
  std::size_t count = 0;
  for (const Cell block : five_blocks(board())) {
    if (!board().is_legal(block)) continue;
    if (depth == 0) return nullptr;
    const Workspace::Move move(workspace_, block);
    const Strategy* next = attack(depth, jumps);
    if (next == nullptr) return nullptr;
    replies.at(count++) = {block, next};
  }
  return store_.make(four, {replies.data(), count}, nullptr);
}

}  // namespace fivefold::solve
