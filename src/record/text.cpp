#include "record/text.h"

#include <algorithm>

#include "base/utf8.h"
#include "game/notation.h"

namespace fivefold::record {
namespace {

std::optional<char> ascii_for(char32_t letter) {
  constexpr char32_t kFullWidthShift = U'！' - '!';
  constexpr std::u32string_view kBlanks = U"\u00A0\u2007\u2009\u200B\u202F\u3000";
  if (letter >= U'！' && letter <= U'～') return static_cast<char>(letter - kFullWidthShift);
  if (kBlanks.find(letter) != std::u32string_view::npos) return ' ';
  if (letter == U'、') return ',';
  if (letter == U'−' || letter == U'–' || letter == U'—') return '-';
  if (std::u32string_view(U"“”„‟«»″").find(letter) != std::u32string_view::npos) return '"';
  return std::nullopt;
}

std::optional<char> latin_twin_of(char32_t letter) {
  constexpr std::u32string_view kCyrillic = U"АВСЕНКМОасеко";
  constexpr std::string_view kLatin = "ABCEHKMOaceko";
  const std::size_t at = kCyrillic.find(letter);
  return at == std::u32string_view::npos ? std::nullopt : std::optional(kLatin[at]);
}

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view junk) {
  text.remove_prefix(std::min(text.find_first_not_of(junk), text.size()));
  return text.substr(0, text.find_last_not_of(junk) + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trimmed(line);
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

bool starts_with_any_case(std::string_view text, std::string_view prefix) {
  return lower_case(text.substr(0, prefix.size())) == prefix;
}

std::string plain_ascii(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const Utf8Letter letter = first_letter(text);
    std::optional<char> ascii;
    if (letter.length > 1) {
      const bool is_before_digit = letter.length < text.size() && is_digit(text[letter.length]);
      if (is_before_digit) ascii = latin_twin_of(letter.code);
      if (!ascii) ascii = ascii_for(letter.code);
    }
    if (ascii) {
      plain += *ascii;
    } else {
      plain += text.substr(0, letter.length);
    }
    text.remove_prefix(letter.length);
  }
  return plain;
}

std::string plain_marks(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Utf8Letter letter = first_letter(text);
    const char ascii = letter.length > 1 ? ascii_for(letter.code).value_or('\0') : '\0';
    plain +=
        ascii == ' ' || ascii == '"' ? std::string_view(&ascii, 1) : text.substr(0, letter.length);
    text.remove_prefix(letter.length);
  }
  return plain;
}

std::string unquoted(std::string text) {
  int surplus = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (!line.empty()) surplus += line.starts_with('>') ? 1 : -1;
  }
  if (surplus <= 0) return text;
  std::size_t kept = 0;
  bool in_prefix = true;
  for (const char letter : text) {
    in_prefix = in_prefix && (letter == '>' || letter == ' ');
    if (!in_prefix) text[kept++] = letter;
    in_prefix = in_prefix || letter == '\n';
  }
  text.resize(kept);
  return text;
}

std::string without_remarks(std::string_view line) {
  std::string kept;
  while (true) {
    const std::size_t open = line.find('{');
    const std::size_t close = line.find('}', open);
    if (close == std::string_view::npos) return kept.append(line);
    kept.append(line.substr(0, open)).append(" ");
    line.remove_prefix(close + 1);
  }
}

std::optional<int> parse_int(std::string_view text) {
  constexpr int kLargest = 1'000'000;
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty()) return std::nullopt;
  int value = 0;
  for (const char digit : text) {
    if (!is_digit(digit)) return std::nullopt;
    value = std::min(10 * value + (digit - '0'), kLargest);
  }
  return negative ? -value : value;
}

std::vector<int> integers_of(std::string_view line) {
  const std::string plain = plain_ascii(line);
  std::string_view rest = plain;
  std::vector<int> integers;
  while (true) {
    std::string_view word = take_word(rest, ",; \t\"");
    if (word.empty()) return integers;
    if (word.ends_with(".0")) word.remove_suffix(2);  // As a spreadsheet may write it.
    const std::optional<int> value = parse_int(word);
    if (!value) return {};
    integers.push_back(*value);
  }
}

bool is_spoilt_numbers(std::string_view line) {
  int fields = 0;
  int numbers = 0;
  for (std::string_view field; !(field = take_word(line, ",;\t")).empty(); ++fields) {
    field = trimmed(field, " \"-+(");
    if (!field.empty() && is_digit(field.front())) ++numbers;
  }
  return numbers >= 2 && 2 * numbers > fields;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  std::size_t length = 0;
  while (length < std::min(text.size(), kLongest) && text[length] != '\n') {
    length += first_letter(text.substr(length)).length;
  }
  return std::string("'").append(text.substr(0, length)).append(length < text.size() ? "…'" : "'");
}

std::string with_line_feeds(std::string text) {
  std::size_t kept = 0;
  bool after_return = false;
  for (const char letter : text) {
    if (letter != '\n' || !after_return) text[kept++] = letter == '\r' ? '\n' : letter;
    after_return = letter == '\r';
  }
  text.resize(kept);
  return text;
}

std::string plain_comment(std::string_view text) {
  std::string comment = with_line_feeds(std::string(trimmed(text, "\b")));
  std::replace(comment.begin(), comment.end(), '\b', '\n');
  return comment;
}

}  // namespace fivefold::record
