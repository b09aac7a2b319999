#include "search/shortlist.h"

#include <algorithm>
#include <climits>

namespace fivefold {

void Shortlist::fill(std::span<const Cell> cells, std::span<const int> logits, int widest_gap) {
  int top = INT_MIN;
  for (const int logit : logits) top = std::max(top, logit);

  // Most moves are left out, so they cost no more than a comparison.
  std::array<int, Cell::kMaxArea + 1> keys;
  int count = 0;
  unsigned least_excess = UINT_MAX;  // A gap that is not too wide wraps around.
  for (int i = 0; i < std::ssize(cells); ++i) {
    const int excess = top - logits[i] - widest_gap - 1;
    keys[count] = i;
    count += excess < 0 ? 1 : 0;
    least_excess = std::min<unsigned>(least_excess, excess);
  }
  // A key is a gap, above its cell's index.
  const auto key_of = [](int gap) { return std::min(gap / kGapUnit, kNoRest - 1) * Cell::kCount; };
  for (int& key : std::span(keys).first(count))
    key = key_of(top - logits[key]) + cells[key].index();
  int rest = count == std::ssize(cells) ? INT_MAX
                                        : key_of(widest_gap + 1 + static_cast<int>(least_excess));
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
