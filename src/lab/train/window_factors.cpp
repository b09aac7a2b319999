#include "lab/train/window_factors.h"

#include <map>
#include <span>

#include "board/shapes.h"
#include "eval/windows.h"

namespace fivefold::lab {
namespace {

using windows::Bits;

Bits reflected(Bits window) {
  Bits image = 0;
  for (int i = 0; i < windows::kLength; ++i) image = image << 2 | (window >> (2 * i) & 3);
  return image;
}

// Names a stretch of a window, alike in the window's reflection.
Bits stretch_key(Bits window, int first, int length) {
  const auto key = [length](Bits bits, int start) {
    const Bits cells = bits >> (2 * start) & ((Bits{1} << (2 * length)) - 1);
    return cells << 8 | static_cast<Bits>(start << 4 | length);
  };
  return std::min(key(window, first), key(reflected(window), windows::kLength - length - first));
}

Bits shapes_key(Bits window) {
  const Bits pair = ShapeTable::pair(ShapeTable::of(Rule::kFreestyle).pairs(), window, 4);
  return (pair << 2 | static_cast<Bits>(windows::stone_at(window, windows::kReach))) << 8;
}

}  // namespace

WindowFactors::WindowFactors() : rows(windows::kCount) {
  std::map<Bits, int> numbers;
  const auto row_of = [&](Bits key) {
    return numbers.try_emplace(key, static_cast<int>(numbers.size())).first->second;
  };
  for (int number = 0; number < windows::kCount; ++number) {
    const Bits window = windows::examples()[number];
    for (int first = 0; first < 5; ++first) {
      rows[number][first] = row_of(stretch_key(window, first, 5));
    }
    rows[number][5] = row_of(stretch_key(window, 1, 7));
    rows[number][6] = row_of(shapes_key(window));
  }
  row_count = first_own_row = static_cast<int>(numbers.size());
  own_rows_sharing.resize(first_own_row);
  for (std::array<int, kPerWindow>& factors : rows) {
    factors.back() = row_count++;
    for (const int row : std::span(factors).first(kPerWindow - 1)) {
      own_rows_sharing[row].push_back(factors.back());
    }
  }
}

// Rounds of damped backfitting: each shared row takes a part of what its windows have left.
std::vector<float> WindowFactors::factorise(std::vector<float> sums) const {
  constexpr int kRounds = 60;
  constexpr int kShared = kPerWindow - 1;
  std::vector<float> values(row_count);
  std::vector<float> uses(row_count);
  for (const auto& factors : rows) {
    for (const int row : factors) ++uses[row];
  }
  for (int round = 0; round < kRounds; ++round) {
    std::vector<float> steps(first_own_row);
    for (int window = 0; window < windows::kCount; ++window) {
      for (const int row : std::span(rows[window]).first(kShared)) {
        steps[row] += sums[window] / (uses[row] * kShared);
      }
    }
    for (int window = 0; window < windows::kCount; ++window) {
      for (const int row : std::span(rows[window]).first(kShared)) sums[window] -= steps[row];
    }
    for (int row = 0; row < first_own_row; ++row) values[row] += steps[row];
  }
  for (int window = 0; window < windows::kCount; ++window)
    values[rows[window].back()] = sums[window];
  return values;
}

}  // namespace fivefold::lab
