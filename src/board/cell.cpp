#include "board/cell.h"

namespace fivefold {

CellSet CellSet::surroundings() const {
  constexpr int kMargin = 3;
  constexpr int kRows = 2 * kWords;
  std::array<std::uint32_t, kRows + 2 * kMargin> rows{};
  for (int i = 0; i < kWords; ++i) {
    rows[kMargin + 2 * i] = static_cast<std::uint32_t>(words_[i]);
    rows[kMargin + 2 * i + 1] = static_cast<std::uint32_t>(words_[i] >> 32);
  }

  std::array<std::uint32_t, kRows> grown{};
  for (int y = 0; y < kRows; ++y) {
    const std::uint32_t* row = &rows[kMargin + y];
    const std::uint32_t near = row[-2] | row[-1] | row[0] | row[1] | row[2];
    const std::uint32_t rays = row[-3] | row[0] | row[3];
    grown[y] = near | near << 1 | near >> 1 | near << 2 | near >> 2 | rays | rays << 3 | rays >> 3;
  }

  CellSet result;
  for (int i = 0; i < kWords; ++i) {
    result.words_[i] = grown[2 * i] | std::uint64_t{grown[2 * i + 1]} << 32;
  }
  return result;
}

}  // namespace fivefold
