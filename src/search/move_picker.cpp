#include "search/move_picker.h"

#include <algorithm>
#include <climits>

#include "search/logarithm.h"

namespace fivefold {

std::optional<PickedMove> MovePicker::next() {
  if (stage_ == Stage::kTableMove) {
    stage_ = Stage::kUngenerated;
    if (table_move_ != Cell::none() && table_move_ != skipped_) return PickedMove{table_move_};
  }
  if (stage_ == Stage::kUngenerated) {
    const std::optional<CellSet> forced = forced_replies(board_);
    stage_ = forced ? Stage::kAll : Stage::kNear;
    generate(forced ? *forced : board_.candidates());
  }

  while (remaining_ > 0) {
    int best = INT_MIN;
    for (int i = 0; i < remaining_; ++i) best = std::max(best, keys_[i]);
    // The last move takes the place of the picked one.
    constexpr int kIndexMask = (1 << kIndexBits) - 1;
    const int index = best & kIndexMask;
    const Cell cell = cells_[index];
    --remaining_;
    cells_[index] = cells_[remaining_];
    keys_[index] = (keys_[remaining_] & ~kIndexMask) | index;
    if (cell != table_move_ && cell != skipped_) {
      return PickedMove{cell, log_total_ - (best >> kIndexBits)};
    }
  }
  return std::nullopt;
}

bool MovePicker::widen() {
  if (stage_ == Stage::kAll) return false;
  stage_ = Stage::kAll;
  const int log_total = log_total_;
  generate(board_.empty_cells() - board_.candidates());
  log_total_ = std::max(log_total_, log_total);
  return remaining_ > 0;
}

void MovePicker::generate(const CellSet& cells) {
  int count = 0;
  for (const Cell cell : cells) cells_[count++] = cell;
  remaining_ = count;
  if (count == 0) return;
  guides_.evaluator.policy(board_, std::span(cells_).first(count), keys_);

  const Tunables& tunables = guides_.tunables;
  int best = INT_MIN;
  for (int i = 0; i < count; ++i) {
    keys_[i] +=
        guides_.history.of(board_.turn(), cells_[i]) * tunables.history_weight / History::kLimit +
        (cells_[i] == guides_.killer ? tunables.killer_bonus : 0);
    best = std::max(best, keys_[i]);
  }
  unsigned total = 0;
  for (int i = 0; i < count; ++i) {
    total += share_of(best - keys_[i]);
    keys_[i] = keys_[i] * (1 << kIndexBits) + i;
  }
  log_total_ = best + fixed_log(total) - fixed_log(kCertainty - 1);
}

}  // namespace fivefold
