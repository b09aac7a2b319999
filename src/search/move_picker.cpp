#include "search/move_picker.h"

#include <algorithm>

#include "search/logarithm.h"

namespace fivefold {

PickedMove MovePicker::pick(int surprise_limit) {
  if (stage_ == Stage::kTableMove) {
    stage_ = Stage::kUngenerated;
    if (table_move_ != Cell::none() && table_move_ != skipped_) return PickedMove{table_move_};
  }
  if (surprise_limit < 0) return {Cell::none()};
  if (stage_ == Stage::kUngenerated) {
    const std::optional<CellSet> forced = forced_replies(board_);
    stage_ = forced ? Stage::kAll : Stage::kNear;
    generate(forced ? *forced : board_.candidates());
  }

  while (true) {
    if (remaining_ == 0 && bar_ && log_total_ - *bar_ < surprise_limit) {
      make_ready([bar = *bar_](int logit) { return logit < bar; });
      bar_.reset();
    }
    if (remaining_ == 0) return {Cell::none()};
    int best = ready_[0];
    int place = 0;
    for (int i = 1; i < remaining_; ++i) {
      place = ready_[i] > best ? i : place;
      best = std::max(best, ready_[i]);
    }
    const PickedMove move{cells_[best & kIndexMask], log_total_ - (best >> kIndexBits)};
    if (move.surprise > surprise_limit) return {Cell::none()};
    ready_[place] = ready_[--remaining_];
    if (move.cell != table_move_ && move.cell != skipped_) return move;
  }
}

bool MovePicker::widen() {
  if (stage_ == Stage::kAll) return false;
  stage_ = Stage::kAll;
  const int log_total = log_total_;
  generate(board_.empty_cells() - board_.candidates());
  log_total_ = std::max(log_total_, log_total);
  return remaining_ > 0;
}

template <typename Test>
void MovePicker::make_ready(Test test) {
  int count = 0;
  for (int i = 0; i < generated_; ++i) {
    ready_[count] = logits_[i] * (1 << kIndexBits) + i;
    count += test(logits_[i]) ? 1 : 0;
  }
  remaining_ = count;
}

// Most nodes try only a few moves, so the unlikely ones are neither weighed nor ordered yet.
void MovePicker::generate(const CellSet& cells) {
  constexpr int kLikelyGap = 4 * kLogitsPerNat;
  int count = 0;
  for (const Cell cell : cells) cells_[count++] = cell;
  generated_ = count;
  if (count == 0) return;
  guides_.evaluator.policy(board_, std::span(cells_).first(count), logits_);
  int top = INT_MIN;
  for (int i = 0; i < count; ++i) top = std::max(top, logits_[i]);
  bar_ = top - kLikelyGap;
  make_ready([bar = *bar_](int logit) { return logit >= bar; });

  const Tunables& tunables = guides_.tunables;
  const int ceiling = top + tunables.history_weight + tunables.killer_bonus;
  unsigned total = 1;
  for (int& key : std::span(ready_).first(remaining_)) {
    const Cell cell = cells_[key & kIndexMask];
    const int bonus =
        guides_.history.of(board_.turn(), cell) * tunables.history_weight / History::kLimit +
        (cell == guides_.killer ? tunables.killer_bonus : 0);
    if (guides_.table != nullptr) guides_.table->prefetch(board_.hash_after(cell));
    key += bonus * (1 << kIndexBits);
    total += share_of(ceiling - (key >> kIndexBits));
  }
  log_total_ = ceiling + fixed_log(total) - fixed_log(kCertainty - 1);
}

}  // namespace fivefold
