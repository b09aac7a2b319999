#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/geometry.h"

namespace fivefold::record {

// A line of moves as people write them: "h8i9", "H8, I9", "1. h8 i9 2. j10 1-0".
struct MoveLine {
  struct Number {
    int value = 0;
    std::size_t moves_before = 0;
  };

  std::vector<Point> moves;
  std::vector<Number> numbers;  // They count up by one.

  // Words that are neither.
  std::size_t strange_words = 0;
  std::string first_strange_word;
  std::size_t moves_before_strange = 0;
};

[[nodiscard]] MoveLine parse_move_line(std::string_view line);

// The moves of a lower-case word that is nothing else: "h8", "h8i9pass".
[[nodiscard]] std::optional<std::vector<Point>> moves_of_word(std::string_view word);

}  // namespace fivefold::record
