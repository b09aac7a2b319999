#include "search/shortlist.h"

#include <algorithm>
#include <climits>

namespace fivefold {

void Shortlist::fill(std::span<const Cell> cells, std::span<const int> logits, int widest_gap) {
  int top = INT_MIN;
  for (const int logit : logits) top = std::max(top, logit);

  // Each is a gap, above its cell's index.
  std::array<int, Cell::kMaxArea + 1> keys;
  int count = 0;
  int rest = INT_MAX;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int gap = top - logits[i];
    keys[count] = std::min(gap / kGapUnit, kNoRest - 1) * Cell::kCount + cells[i].index();
    rest = std::min(rest, gap <= widest_gap ? INT_MAX : keys[count]);
    count += gap <= widest_gap ? 1 : 0;
  }
  if (count > kMostMoves) {
    std::partial_sort(keys.begin(), keys.begin() + kMostMoves + 1, keys.begin() + count);
    count = kMostMoves;
    rest = keys[count];
  }

  size_ = static_cast<std::uint8_t>(count);
  rest_gap_ = static_cast<std::uint8_t>(std::min(rest / Cell::kCount, kNoRest));
  for (int i = 0; i < count; ++i) {
    cells_[i] = Cell::from_index(keys[i] % Cell::kCount);
    gaps_[i] = static_cast<std::uint8_t>(keys[i] / Cell::kCount);
  }
}

}  // namespace fivefold
