#include <array>

#include "record/formats/formats.h"
#include "record/text.h"

// Gomotur's games: two names, then a line for each move.
namespace fivefold::record {
namespace {

constexpr Size kRecBoard{20, 20};

bool is_rec_move(const std::vector<int>& numbers) { return numbers.size() == 3; }

}  // namespace

std::size_t rec_coverage(std::string_view text) {
  std::size_t covered = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (is_rec_move(integers_of(line))) covered += line.size();
  }
  return covered;
}

void read_rec(std::string_view text, Reading& reading) {
  std::optional<GameBuilder> builder;
  std::array<std::string_view, 2> names;  // The last two lines of text since a move.
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text), ",; \t\"");
    if (line.empty()) continue;
    const std::vector<int> numbers = integers_of(line);
    if (!is_rec_move(numbers) && is_spoilt_numbers(line)) {
      // Without its first move, a game would have its colours exchanged.
      if (!builder || !names[0].empty())
        reading.fail(line.data(), excerpt(line) + " is not a move");
      reading.warn(line.data(), excerpt(line) + " is not a move; the game ends there");
      builder->end_branch();
      continue;
    }
    if (!is_rec_move(numbers)) {
      names = {names[1], line};
      continue;
    }

    if (!names[0].empty() || !builder) {
      if (names[0].empty() && reading.extension() != "rec") {
        reading.fail(line.data(),
                     "moves as numbers need a first line such as 'Piskvorky 15x15, 11:11, 0' "
                     "(counted from 1), or two names above them as in a .rec file (from 0)");
      }
      if (builder) builder->finish();
      builder.emplace(reading, kRecBoard);
      builder->game().black = names[0];
      builder->game().white = names[1];
    } else if (!names[1].empty()) {
      reading.warn(names[1].data(), excerpt(names[1]) + " is not a move; the game ends there");
      builder->end_branch();
    }
    names = {};
    builder->place(line.data(), builder->from_top(numbers[0], numbers[1]));
  }
  if (builder) builder->finish();
}

}  // namespace fivefold::record
