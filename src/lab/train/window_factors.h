#pragma once

#include <array>
#include <vector>

namespace fivefold::lab {

// In training, a window's embedding is a sum of rows that it shares with similar windows, so that
// rare ones learn from common ones: its five stretches of five cells, its inner seven cells, its
// two shapes, and last a row of its own.
struct WindowFactors {
  static constexpr int kPerWindow = 8;

  WindowFactors();

  // A number for each row, such that each window's rows add up to its sum, with little in its own.
  [[nodiscard]] std::vector<float> factorise(std::vector<float> sums) const;

  std::vector<std::array<int, kPerWindow>> rows;   // For each window.
  std::vector<std::vector<int>> own_rows_sharing;  // For each shared row.
  int first_own_row = 0;
  int row_count = 0;
};

}  // namespace fivefold::lab
