#include "game/notation.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/error.h"

namespace fivefold {
namespace {

constexpr int kLetters = 26;
constexpr std::string_view kSeparators = " \t\r\n,";
constexpr std::string_view kPassName = "pass";

std::optional<int> parse_whole_number(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

// Removes one move from the front of lower-case text, if it starts with one.
std::optional<Point> take_move(std::string_view& text) {
  if (text.starts_with(kPassName)) {
    text.remove_prefix(kPassName.size());
    return kPass;
  }
  const std::size_t letters = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (letters < 1 || letters > 2) return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", letters), text.size());
  const std::optional<int> row = parse_whole_number(text.substr(letters, end - letters));
  if (!row) return std::nullopt;

  int column = 0;
  for (const char letter : text.substr(0, letters)) column = column * kLetters + letter - 'a' + 1;
  text.remove_prefix(end);
  return Point{column - 1, *row - 1};
}

}  // namespace

std::string column_name(int x) {
  std::string name;
  for (; x >= 0; x = x / kLetters - 1) {
    name.insert(name.begin(), static_cast<char>('a' + x % kLetters));
  }
  return name;
}

std::string to_string(Point point) {
  if (point == kPass) return std::string(kPassName);
  if (point.x < 0) return fmt::format("column {}, row {}", point.x + 1, point.y + 1LL);
  return column_name(point.x) + std::to_string(point.y + 1LL);
}

std::string to_string(std::span<const Point> points) {
  std::string text;
  for (const Point point : points) {
    if (!text.empty()) text += ' ';
    text += to_string(point);
  }
  return text;
}

std::string to_string(Size size) { return fmt::format("{}x{}", size.width, size.height); }

std::string to_string(Rule rule) {
  switch (rule) {
    case Rule::kFreestyle:
      return "freestyle";
    case Rule::kStandard:
      return "standard";
    case Rule::kRenju:
      return "renju";
    case Rule::kCaro:
      return "caro";
    case Rule::kCaroExact:
      return "caro-exact";
  }
  return {};
}

std::string to_string(Color color) { return color == Color::kBlack ? "black" : "white"; }

std::string side_name(Color color) { return color == Color::kBlack ? "Black" : "White"; }

std::string to_string(Result result) {
  if (result == Result::kDraw) return "draw";
  return to_string(result == Result::kBlackWins ? Color::kBlack : Color::kWhite);
}

std::string to_string(Foul foul) {
  if (foul == Foul::kOverline) return "overline";
  return foul == Foul::kDoubleFour ? "double-four" : "double-three";
}

std::vector<Point> parse_points(std::string_view text) {
  constexpr std::size_t kLongestQuote = 40;
  const std::string lower = lower_case(text);
  std::string_view rest = lower;
  std::vector<Point> points;
  while (true) {
    rest.remove_prefix(std::min(rest.find_first_not_of(kSeparators), rest.size()));
    if (rest.empty()) return points;
    const std::optional<Point> move = take_move(rest);
    if (!move) {
      const std::size_t length = std::min(rest.find_first_of(kSeparators), kLongestQuote);
      throw InputError(fmt::format("'{}' is not a point: write a column and a row, as in h8",
                                   text.substr(text.size() - rest.size(), length)));
    }
    points.push_back(*move);
  }
}

Point parse_point(std::string_view text) {
  const std::vector<Point> points = parse_points(text);
  if (points.size() != 1) throw InputError(fmt::format("'{}' is not a single point", text));
  return points.front();
}

Size parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const std::optional<int> width = parse_whole_number(text.substr(0, cross));
  const std::optional<int> height =
      cross == std::string_view::npos ? width : parse_whole_number(text.substr(cross + 1));
  if (!width || !height) {
    throw InputError(fmt::format("'{}' is not a size: write 15 or 20x10", text));
  }
  const Size size{*width, *height};
  require_valid(size);
  return size;
}

Rule parse_rule(std::string_view text) {
  const std::string name = lower_case(text);
  for (const Rule rule : kRules) {
    if (name == to_string(rule) || name == std::to_string(static_cast<int>(rule))) return rule;
  }
  throw InputError(
      fmt::format("'{}' is not a rule: use freestyle, standard, renju, caro or caro-exact", text));
}

Color parse_color(std::string_view text) {
  for (const Color color : kColors) {
    if (lower_case(text) == to_string(color)) return color;
  }
  throw InputError(fmt::format("'{}' is not a colour: use black or white", text));
}

}  // namespace fivefold
