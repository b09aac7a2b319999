#include "search/move_picker.h"

#include <algorithm>
#include <utility>

#include "search/logarithm.h"

namespace fivefold {
namespace {

constexpr int kCellBits = 10;
static_assert(Cell::kCount == 1 << kCellBits);

int key_of(Cell cell, int logit) { return logit * Cell::kCount + cell.index(); }

struct Choices {
  CellSet cells;
  bool are_forced;
};

Choices choices_on(const Board& board) {
  const std::optional<CellSet> forced = forced_replies(board);
  return {forced ? *forced : board.candidates(), forced.has_value()};
}

}  // namespace

MovePicker::MovePicker(const Board& board, const Guides& guides, Cell table_move, Cell skipped)
    : board_(board),
      guides_(guides),
      table_move_(table_move),
      skipped_(skipped),
      first_{table_move == skipped ? Cell::none() : table_move} {
  if (guides.shortlists != nullptr) {
    shortlist_ = guides.shortlists->of(board.hash(), [this](Shortlist& list) { fill(list); });
  } else {
    fill(shortlist_);
  }
  has_rest_ = !shortlist_.is_whole();
  take_shortlist();
}

PickedMove MovePicker::pick(int surprise_limit) {
  if (first_.cell != Cell::none()) return std::exchange(first_, {Cell::none()});
  if (surprise_limit < 0) return {Cell::none()};
  if (remaining_ == 0 && has_rest_ && log_total_ + shortlist_.rest_gap() <= surprise_limit) {
    take_rest();
  }
  if (remaining_ == 0) return {Cell::none()};
  int best = ready_[0];
  int place = 0;
  for (int i = 1; i < remaining_; ++i) {
    place = ready_[i] > best ? i : place;
    best = std::max(best, ready_[i]);
  }
  const PickedMove move{Cell::from_index(best & (Cell::kCount - 1)),
                        log_total_ - (best >> kCellBits)};
  if (move.surprise > surprise_limit) return {Cell::none()};
  ready_[place] = ready_[--remaining_];
  return move;
}

bool MovePicker::widen() {
  if (std::exchange(widened_, true) || forced_replies(board_)) return false;
  take(board_.empty_cells() - board_.candidates());
  return remaining_ > 0;
}

int MovePicker::weigh(const CellSet& set, Cells& cells, Logits& logits) const {
  int count = 0;
  for (const Cell cell : set) cells[count++] = cell;
  if (count > 0) guides_.evaluator.policy(board_, std::span(cells).first(count), logits);
  return count;
}

// A set of forced replies is listed whole if it fits, since a lost position tries them all.
void MovePicker::fill(Shortlist& shortlist) const {
  constexpr int kLikelyGap = 4 * kLogitsPerNat;
  const Choices choices = choices_on(board_);
  Cells cells;
  Logits logits;
  const int count = weigh(choices.cells, cells, logits);
  shortlist.fill(std::span(cells).first(count), std::span(logits).first(count),
                 choices.are_forced ? INT_MAX : kLikelyGap);
}

void MovePicker::take_shortlist() {
  const Tunables& tunables = guides_.tunables;
  const int ceiling = tunables.history_weight + tunables.killer_bonus;
  unsigned total = 1;
  int count = 0;
  for (int i = 0; i < shortlist_.size(); ++i) {
    const Cell cell = shortlist_.cell(i);
    const int logit =
        guides_.history.of(board_.turn(), cell) * tunables.history_weight / History::kLimit +
        (cell == guides_.killer ? tunables.killer_bonus : 0) - shortlist_.gap(i);
    if (guides_.table != nullptr) guides_.table->prefetch(board_.hash_after(cell));
    total += share_of(ceiling - logit);
    ready_[count] = key_of(cell, logit);
    count += cell != table_move_ && cell != skipped_ ? 1 : 0;
  }
  remaining_ = count;
  log_total_ = ceiling + fixed_log(total) - fixed_log(kCertainty - 1);
}

void MovePicker::take_rest() {
  has_rest_ = false;
  CellSet rest = choices_on(board_).cells;
  for (int i = 0; i < shortlist_.size(); ++i) rest.erase(shortlist_.cell(i));
  take(rest);
}

// A move of the shortlist is weighed with the set, to put both on one scale.
void MovePicker::take(CellSet set) {
  const Cell known = shortlist_.size() > 0 ? shortlist_.cell(0) : Cell::none();
  if (known != Cell::none()) set.insert(known);
  Cells cells;
  Logits logits;
  const int count = weigh(set, cells, logits);
  int top = 0;
  for (int i = 0; i < count; ++i) top = cells[i] == known ? logits[i] + shortlist_.gap(0) : top;
  remaining_ = 0;
  for (int i = 0; i < count; ++i) {
    ready_[remaining_] = key_of(cells[i], logits[i] - top);
    remaining_ += cells[i] != table_move_ && cells[i] != skipped_ && cells[i] != known ? 1 : 0;
  }
}

}  // namespace fivefold
