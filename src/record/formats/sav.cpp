#include <fmt/core.h>

#include "record/formats/formats.h"
#include "record/text.h"

// Yixin's saved games: height, width, the count of moves, then each move's row and column.
namespace fivefold::record {
namespace {

struct Number {
  int value = 0;
  Where where = nullptr;
};

struct Numbers {
  std::vector<Number> list;
  std::size_t bytes = 0;  // Of the lines that they stand on.
};

// Takes the next run of lines that hold integers and white space alone.
Numbers take_numbers(std::string_view& text) {
  Numbers numbers;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (line.empty()) continue;
    const std::vector<int> values =
        line.find_first_of(",;") == std::string_view::npos ? integers_of(line) : std::vector<int>();
    if (values.empty() && !numbers.list.empty()) break;
    for (const int value : values) numbers.list.push_back({value, line.data()});
    if (!values.empty()) numbers.bytes += line.size();
  }
  return numbers;
}

bool starts_game(std::span<const Number> numbers) {
  const auto within = [&](std::size_t i, int low, int high) {
    return numbers[i].value >= low && numbers[i].value <= high;
  };
  constexpr int kLongestSide = 100;  // Over our limit, so that such a file is told of the limit.
  return numbers.size() >= 3 && within(0, kMinSide, kLongestSide) && within(1, 0, kLongestSide) &&
         numbers[2].value >= 0;
}

// Returns the numbers after the game.
std::span<const Number> read_game(std::span<const Number> numbers, Reading& reading) {
  const int height = numbers[0].value;
  // Older files have a square board, and a setting in place of the width.
  const Size size{numbers[1].value < kMinSide ? height : numbers[1].value, height};
  const auto stated = static_cast<std::size_t>(numbers[2].value);
  const std::span<const Number> moves = numbers.subspan(3);
  const std::size_t count = std::min(stated, moves.size() / 2);
  if (reading.accepts_size(numbers[0].where, size)) {
    if (count < stated) {
      reading.warn(numbers.back().where,
                   fmt::format("the game ends after {} of its {} moves", count, stated));
    }
    GameBuilder builder(reading, size);
    for (std::size_t i = 0; i < 2 * count; i += 2) {
      builder.place(moves[i].where, builder.from_top(moves[i + 1].value, moves[i].value));
    }
    builder.finish();
  }
  return count < stated ? std::span<const Number>() : moves.subspan(2 * count);
}

}  // namespace

std::size_t sav_coverage(std::string_view text) {
  std::size_t covered = 0;
  while (!text.empty()) {
    const Numbers numbers = take_numbers(text);
    if (!starts_game(numbers.list)) continue;
    // With the wrong count it may be a damaged game, but any format that fits is likelier.
    const bool is_whole = std::ssize(numbers.list) == 3 + 2 * numbers.list[2].value;
    covered += is_whole ? numbers.bytes : numbers.bytes / 2;
  }
  return covered;
}

void read_sav(std::string_view text, Reading& reading) {
  // A last "1" with no line end may be the start of "13".
  const bool may_be_cut = text.size() > 1 && is_space(text.end()[-2]) && text.back() == '1';
  if (may_be_cut) text.remove_suffix(1);
  while (!text.empty()) {
    const Numbers numbers = take_numbers(text);
    std::span<const Number> rest = numbers.list;
    while (starts_game(rest)) rest = read_game(rest, reading);
    if (!rest.empty()) {
      reading.warn(rest.front().where, "numbers that belong to no game are left out");
    }
  }
}

}  // namespace fivefold::record
