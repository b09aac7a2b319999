#include "record/formats/move_line.h"

#include <algorithm>
#include <array>

#include "game/notation.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSeparators = " \t\n,;\"|_";
constexpr std::string_view kPunctuation = ".:()[]'!?-/>*#";
// Results, and the colour choices of a swap opening.
constexpr std::array<std::string_view, 9> kIgnored{"½-½", "1-0",   "0-1",   "1/2-1/2", "1:0",
                                                   "0:1", "black", "white", "swap"};

std::size_t leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of(kDigits), text.size());
}

// The length of the move that the word starts with, or 0.
std::size_t move_length(std::string_view word) {
  constexpr std::size_t kMostDigits = 3;
  if (word.starts_with("pass")) return 4;
  if (word.size() < 2 || !is_lower(word[0])) return 0;
  const std::size_t letters = word[0] == 'a' && word[1] >= 'a' && word[1] <= 'f' ? 2 : 1;
  const std::size_t digits = leading_digits(word.substr(letters));
  return digits >= 1 && digits <= kMostDigits ? letters + digits : 0;
}

void add_strange(MoveLine& line, std::string_view word) {
  if (line.strange_words++ > 0) return;
  line.first_strange_word = word;
  line.moves_before_strange = line.moves.size();
}

void add_word(MoveLine& line, std::string_view word) {
  const std::size_t digits = leading_digits(word);
  const std::optional<int> number = parse_int(word.substr(0, digits));
  const std::optional<std::vector<Point>> moves = moves_of_word(word.substr(digits));
  // "3. h8 3... i9" gives one number to both sides.
  const int step = number && !line.numbers.empty() ? *number - line.numbers.back().value : 1;
  if (!moves || step < 0 || step > 1) return add_strange(line, word);
  if (number && step == 1) line.numbers.push_back({*number, line.moves.size()});
  line.moves.insert(line.moves.end(), moves->begin(), moves->end());
}

}  // namespace

std::optional<std::vector<Point>> moves_of_word(std::string_view word) {
  for (std::string_view rest = word; !rest.empty();) {
    const std::size_t length = move_length(rest);
    if (length == 0) return std::nullopt;
    rest.remove_prefix(length);
  }
  return parse_points(word);
}

MoveLine parse_move_line(std::string_view line) {
  const std::string plain = lower_case(plain_ascii(without_remarks(line)));
  MoveLine parsed;
  for (std::string_view rest = plain; !rest.empty();) {
    std::string_view group = take_word(rest, kSeparators);
    if (std::find(kIgnored.begin(), kIgnored.end(), group) != kIgnored.end()) continue;
    while (!group.empty()) add_word(parsed, take_word(group, kPunctuation));
  }
  return parsed;
}

}  // namespace fivefold::record
