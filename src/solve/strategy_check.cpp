#include "solve/strategy_check.h"

#include <algorithm>

#include "board/tactics.h"

namespace fivefold::solve {
namespace {

// A foul may hide a four, and was perhaps legal when the stone was played.
CellSet possible_fours(const Board& board, Color color) {
  return four_moves(board, color) | board.cells(color, Threat::kFoul) |
         board.cells(color, Threat::kFive);
}

int open_threes(const Board& board, Color color, Cell cell) {
  int count = 0;
  for (int direction = 0; direction < 4; ++direction) {
    count += board.shape(color, cell, direction) == Shape::kOpenThree ? 1 : 0;
  }
  return count;
}

// Adds the lines through a cell along which this colour would make at least `weakest`.
void add_lines(const Board& board, Color color, Cell cell, Shape weakest, CellSet& zone) {
  for (int direction = 0; direction < 4; ++direction) {
    if (board.shape(color, cell, direction) < weakest) continue;
    for (int steps = -board.reach(); steps <= board.reach(); ++steps) {
      const Cell other = cell.moved(direction, steps);
      if (board.is_empty(other)) zone.insert(other);
    }
  }
}

// Adds the cells where a black stone could make the legal cell `end` a foul or a five.
void add_ways_to_spoil(const Board& board, Cell end, CellSet& zone) {
  if (open_threes(board, Color::kBlack, end) >= 2) zone |= board.empty_cells();
  for (int direction = 0; direction < 4; ++direction) {
    const Shape before = board.shape(Color::kBlack, end, direction);
    for (int steps = -board.reach(); steps <= board.reach(); ++steps) {
      const Cell other = end.moved(direction, steps);
      if (steps == 0 || !board.is_empty(other)) continue;
      const Shape after = board.shape_with(Color::kBlack, end, direction, steps, Stone::kBlack);
      if (after != before && std::max(before, after) >= Shape::kOpenThree) zone.insert(other);
    }
  }
}

// Adds the cells where a black stone could make a foul legal: it changes one of the foul's shapes,
// or spoils the cell that would turn one of its threes into a straight four.
void add_ways_to_legalise(const Board& board, Cell foul, CellSet& zone) {
  add_lines(board, Color::kBlack, foul, Shape::kOpenThree, zone);
  if (board.threat(Color::kBlack, foul) == Threat::kFoul) return;
  for (int direction = 0; direction < 4; ++direction) {
    if (board.shape(Color::kBlack, foul, direction) != Shape::kOpenThree) continue;
    for (int steps = -3; steps <= 3; ++steps) {
      const Cell end = foul.moved(direction, steps);
      if (steps != 0 && board.is_empty(end) &&
          board.shape_with(Color::kBlack, foul, direction, steps, Stone::kBlack) ==
              Shape::kOpenFour) {
        add_ways_to_spoil(board, end, zone);
      }
    }
  }
}

}  // namespace

bool StrategyCheck::attack(Cell move, const Strategy& strategy) {
  if (!board().is_legal(move)) return false;
  if (board().threat(board().turn(), move) == Threat::kFive) return true;
  const Workspace::Move played(workspace_, move);
  if (board().count(board().turn(), Threat::kFive) > 0) return false;
  if (faces_five(board())) return beats_each(strategy, five_blocks(board()));

  const std::uint64_t key = board().hash() ^ strategy.hash;
  if (const std::optional<Cache::Value> known = results_.find(key)) return *known != 0;
  const bool wins = beats_all(strategy);
  results_.store(key, wins ? 1 : 0);
  return wins;
}

bool StrategyCheck::beats(const Strategy& strategy, Cell reply) {
  if (reply != kPassCell && !board().is_legal(reply)) return true;
  const Color defender = board().turn();
  const Workspace::Move played(workspace_, reply);
  if (const Strategy* listed = strategy.answer_to(reply)) return wins(*listed);
  if (board().count(defender, Threat::kFive) == 1) {
    return attack(board().cells(defender, Threat::kFive).first(), strategy);
  }
  return strategy.otherwise != nullptr && wins(*strategy.otherwise);
}

bool StrategyCheck::beats_each(const Strategy& strategy, const CellSet& replies) {
  for (const Cell reply : replies) {
    if (!beats(strategy, reply)) return false;
  }
  return true;
}

bool StrategyCheck::beats_all(const Strategy& strategy) {
  if (strategy.otherwise == nullptr || board().empty_count() == 0) return false;
  const std::optional<CellSet> zone = zone_of(*strategy.otherwise);
  if (!zone && !beats(strategy, kPassCell)) return false;

  // Unlisted fours come last: they seldom fail, and each repeats all the work.
  CellSet listed;
  for (const Strategy::Reply& reply : strategy.replies) listed.insert(reply.cell);
  const CellSet unlisted = zone.value_or(board().empty_cells()) - listed;
  const CellSet fours = unlisted & four_moves(board(), board().turn());
  const CellSet plain = unlisted - fours;
  const CellSet& first = zone ? plain : listed;
  const CellSet& second = zone ? listed : plain;
  return beats_each(strategy, first) && beats_each(strategy, second) && beats_each(strategy, fours);
}

std::optional<CellSet> StrategyCheck::zone_of(const Strategy& threat) {
  CellSet zone;
  const Workspace::Move pass(workspace_, kPassCell);
  if (!trace(threat, zone)) return std::nullopt;
  return zone & board().empty_cells();
}

// Plays out a strategy of fours, adding each cell where one more defending stone could matter.
bool StrategyCheck::trace(const Strategy& strategy, CellSet& zone) {
  const Color attacker = board().turn();
  const Color defender = opponent(attacker);
  const Cell four = strategy.move;
  if (!is_four(board().threat(attacker, four)) || !board().is_legal(four)) return false;

  zone.insert(four);
  zone |= possible_fours(board(), defender);
  if (is_caro(board().rule())) add_lines(board(), attacker, four, Shape::kFour, zone);
  // Such a move is legal only thanks to other fouls, which a stone anywhere may undo.
  if (has_fouls(board().rule(), attacker) && open_threes(board(), attacker, four) >= 2) {
    zone |= board().empty_cells();
  }

  const Workspace::Move played(workspace_, four);
  if (board().count(defender, Threat::kFive) > 0) return false;
  zone |= board().cells(attacker, Threat::kFive);
  for (const Cell block : five_blocks(board())) {
    if (board().is_foul(defender, block)) {
      add_ways_to_legalise(board(), block, zone);
      continue;
    }
    const Strategy* next = strategy.answer_to(block);
    if (next == nullptr) return false;
    const Workspace::Move blocked(workspace_, block);
    if (!trace(*next, zone)) return false;
  }
  return true;
}

}  // namespace fivefold::solve
