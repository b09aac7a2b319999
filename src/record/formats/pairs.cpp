#include "record/formats/formats.h"
#include "record/text.h"

// One game as engines log it: "x,y" on each line, from 0, with rows from the top.
namespace fivefold::record {
namespace {

// A number on one side of the comma only, as in "n/a,7" or ",7".
bool is_half_a_pair(std::string_view line) {
  const std::size_t comma = line.find_first_of(",;\t");
  if (comma == std::string_view::npos) return false;
  return integers_of(line.substr(0, comma)).size() + integers_of(line.substr(comma)).size() == 1;
}

}  // namespace

// Gomocup's openings have several pairs on a line, or negative numbers.
std::size_t pairs_coverage(std::string_view text) {
  std::size_t covered = 0;
  int lines = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::vector<int> numbers = integers_of(line);
    if (numbers.empty() || (numbers.size() == 1 && is_half_a_pair(line))) continue;
    const bool has_comma = plain_ascii(line).find_first_of(",;\t") != std::string::npos;
    if (numbers.size() != 2 || numbers[0] < 0 || numbers[1] < 0 || !has_comma) return 0;
    covered += line.size();
    ++lines;
  }
  return lines > 1 ? covered : 0;
}

void read_pairs(std::string_view text, Reading& reading) {
  GameBuilder builder(reading, reading.default_size());
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::vector<int> numbers = integers_of(line);
    if (numbers.size() == 2) {
      builder.place(line.data(), builder.from_top(numbers[0], numbers[1]));
    } else if (builder.game().tree.move_count() == 0) {
      if (is_half_a_pair(line)) {
        reading.warn(line.data(), excerpt(line) + " is not a move; the game starts after it");
      }
    } else if (is_half_a_pair(line) || (!line.empty() && is_digit(line.front()))) {
      reading.warn(line.data(), excerpt(line) + " is not a move; the game ends there");
      break;
    }
  }
  builder.finish();
}

}  // namespace fivefold::record
