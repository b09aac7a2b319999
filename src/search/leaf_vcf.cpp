#include "search/leaf_vcf.h"

#include <algorithm>
#include <cstdlib>

namespace fivefold {
namespace {

// Fours that do not share a line with the last one would only permute the same attack.
bool builds_on(Cell four, Cell last_four) {
  if (last_four == Cell::none()) return true;
  const int dx = std::abs(four.grid_x() - last_four.grid_x());
  const int dy = std::abs(four.grid_y() - last_four.grid_y());
  return std::max(dx, dy) <= 4 && (dx == 0 || dy == 0 || dx == dy);
}

}  // namespace

std::optional<QuickWin> LeafVcf::attack(Cell last_four) {
  if (const std::optional<QuickWin> win = find_quick_win(board_)) return win;
  const Color us = board_.turn();

  if (faces_five(board_)) {
    for (const Cell block : five_blocks(board_)) {
      if (!is_four(board_.threat(us, block))) continue;
      if (const std::optional<QuickWin> win = try_four(block)) return win;
    }
    return std::nullopt;
  }

  for (const Threat threat : {Threat::kFourThree, Threat::kFour}) {
    if (board_.count(us, threat) == 0) continue;
    // Each try leaves the set as it found it.
    for (const Cell four : board_.cells(us, threat)) {
      if (!builds_on(four, last_four)) continue;
      // A bare four leads nowhere, unless its block can be a foul.
      if (!has_fouls(board_.rule(), opponent(us)) && !four_builds(board_, us, four)) continue;
      if (const std::optional<QuickWin> win = try_four(four)) return win;
    }
  }
  return std::nullopt;
}

std::optional<QuickWin> LeafVcf::try_four(Cell four) {
  if (fours_left_ <= 0 || board_.is_foul(board_.turn(), four)) return std::nullopt;
  --fours_left_;
  ++nodes_;
  board_.play(four);
  std::optional<QuickWin> win = QuickWin{four, 3};
  for (const Cell block : five_blocks(board_)) {
    if (board_.is_foul(board_.turn(), block)) continue;
    ++nodes_;
    board_.play(block);
    const std::optional<QuickWin> rest = attack(four);
    board_.undo();
    if (!rest) {
      win.reset();
      break;
    }
    win->plies = std::max(win->plies, rest->plies + 2);
  }
  board_.undo();
  return win;
}

}  // namespace fivefold
