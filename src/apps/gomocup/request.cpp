#include "gomocup/request.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <istream>
#include <utility>

#include "base/error.h"
#include "common/arguments.h"
#include "engine/engine.h"
#include "game/notation.h"

namespace fivefold {
namespace {

constexpr std::size_t kLongestList = 4096;
constexpr std::size_t kLongestQuote = 40;
constexpr std::string_view kSpaces = " \t\r";

enum class Takes : std::uint8_t {
  kNothing,
  kSide,
  kSize,
  kPoint,
  kNumber,
  kSetting,
  kPoints,
  kStones
};

struct Syntax {
  std::string_view name;
  Verb verb;
  Takes takes;
};

constexpr std::array kSyntax{
    Syntax{"start", Verb::kStart, Takes::kSide},
    Syntax{"rectstart", Verb::kRectStart, Takes::kSize},
    Syntax{"restart", Verb::kRestart, Takes::kNothing},
    Syntax{"begin", Verb::kBegin, Takes::kNothing},
    Syntax{"turn", Verb::kTurn, Takes::kPoint},
    Syntax{"board", Verb::kBoard, Takes::kStones},
    Syntax{"takeback", Verb::kTakeBack, Takes::kPoint},
    Syntax{"play", Verb::kPlay, Takes::kPoint},
    Syntax{"swap2board", Verb::kSwap2Board, Takes::kPoints},
    Syntax{"info", Verb::kInfo, Takes::kSetting},
    Syntax{"about", Verb::kAbout, Takes::kNothing},
    Syntax{"end", Verb::kEnd, Takes::kNothing},
    Syntax{"yxboard", Verb::kYxBoard, Takes::kStones},
    Syntax{"yxstop", Verb::kYxStop, Takes::kNothing},
    Syntax{"yxshowforbid", Verb::kYxShowForbid, Takes::kNothing},
    Syntax{"yxnbest", Verb::kYxNBest, Takes::kNumber},
    Syntax{"yxblock", Verb::kYxBlock, Takes::kPoints},
    Syntax{"yxblockundo", Verb::kYxBlockUndo, Takes::kPoints},
    Syntax{"yxblockreset", Verb::kYxBlockReset, Takes::kNothing},
    Syntax{"yxhashclear", Verb::kYxHashClear, Takes::kNothing},
    Syntax{"yxbalanceone", Verb::kYxBalanceOne, Takes::kNumber},
    Syntax{"yxbalancetwo", Verb::kYxBalanceTwo, Takes::kNumber},
    Syntax{"yxshowinfo", Verb::kYxShowInfo, Takes::kNothing},
};

Verb verb_named(std::string_view name) {
  for (const Syntax& syntax : kSyntax) {
    if (syntax.name == name) return syntax.verb;
  }
  return Verb::kUnknown;
}

Takes takes(Verb verb) {
  for (const Syntax& syntax : kSyntax) {
    if (syntax.verb == verb) return syntax.takes;
  }
  return Takes::kNothing;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

// Removes the first word of trimmed text, and returns it in lower case.
std::string take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(kSpaces));
  text = trimmed(text.substr(word.size()));
  return lower_case(word);
}

[[noreturn]] void refuse(std::string_view text, std::string_view form) {
  throw InputError(fmt::format("expected {}, got '{}'", form, text.substr(0, kLongestQuote)));
}

// Reads text of a form such as "x,y,f".
std::vector<int> parse_numbers(std::string_view text, std::string_view form) {
  std::vector<int> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    const auto number = parse_integer(trimmed(text.substr(start, end - start)));
    if (!number || !std::in_range<int>(*number)) refuse(text, form);
    numbers.push_back(static_cast<int>(*number));
    start = end + 1;
  }
  if (std::ssize(numbers) != std::count(form.begin(), form.end(), ',') + 1) refuse(text, form);
  return numbers;
}

Point parse_pair(std::string_view text, std::string_view form = "x,y") {
  const std::vector<int> numbers = parse_numbers(text, form);
  return {numbers[0], numbers[1]};
}

ListedPoint parse_stone(std::string_view text) {
  const std::vector<int> numbers = parse_numbers(text, "x,y,f");
  if (numbers[2] < 1 || numbers[2] > 3) refuse(text, "a last field of 1, 2 or 3");
  return {{numbers[0], numbers[1]}, static_cast<Owner>(numbers[2])};
}

// Yixin-Board gives a width and a height, but then sends each point as row,column.
Size parse_start(std::string_view text) {
  const int first = parse_numbers(take_word(text), "a size").front();
  return {text.empty() ? first : parse_numbers(text, "a size").front(), first};
}

void parse_arguments(Request& request, std::string_view text) {
  switch (takes(request.verb)) {
    case Takes::kSide:
      request.size = parse_start(text);
      return require_playable(request.size);
    case Takes::kSize: {
      const Point sides = parse_pair(text, "width,height");
      request.size = {sides.x, sides.y};
      return require_playable(request.size);
    }
    case Takes::kPoint:
      request.point = parse_pair(text);
      return;
    case Takes::kNumber:
      request.number = parse_numbers(text, "a number").front();
      return;
    case Takes::kSetting:
      request.key = take_word(text);
      request.value = text;
      return;
    default:
      if (!text.empty()) refuse(text, "nothing after the command");
  }
}

void parse_list_line(Request& request, std::string_view text) {
  if (request.list.size() == kLongestList) {
    throw InputError(fmt::format("the list is longer than the limit of {} lines", kLongestList));
  }
  request.list.push_back(takes(request.verb) == Takes::kStones ? parse_stone(text)
                                                               : ListedPoint{parse_pair(text)});
}

// Keeps the request's first error.
void parse_into(Request& request, std::string_view text, bool is_too_long,
                void (*parse)(Request&, std::string_view)) {
  if (!request.error.empty()) return;
  if (is_too_long) {
    request.error = fmt::format("the line is longer than the limit of {} KiB", kMaxLineBytes >> 10);
    return;
  }
  try {
    parse(request, text);
  } catch (const InputError& error) {
    request.error = error.what();
  }
}

}  // namespace

std::optional<std::string> read_line(std::istream& input) {
  // The buffer, unlike the stream, does not flush the output that another thread is writing.
  std::streambuf& bytes = *input.rdbuf();
  std::string line;
  for (int byte = bytes.sbumpc(); byte != '\n'; byte = bytes.sbumpc()) {
    if (byte == std::streambuf::traits_type::eof()) {
      if (line.empty()) return std::nullopt;
      break;
    }
    if (line.size() < kMaxLineBytes + 2) line += static_cast<char>(byte);
  }
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::string coordinates(Point point) { return fmt::format("{},{}", point.x, point.y); }

std::optional<Request> RequestReader::take(std::string_view line) {
  const bool is_too_long = line.size() > kMaxLineBytes;
  const std::string_view text = trimmed(line);
  if (text.empty() && !is_too_long) return std::nullopt;
  std::string_view rest = text;
  const std::string name = take_word(rest);

  if (unfinished_list_ && name != "end") {
    if (name != "done") {
      parse_into(*unfinished_list_, text, is_too_long, parse_list_line);
      return std::nullopt;
    }
    unfinished_list_->arrival = Clock::now();
    return std::exchange(unfinished_list_, std::nullopt);
  }
  if (skips_list_ && (name == "done" || name.find_first_of("0123456789") == 0)) {
    skips_list_ = name != "done";
    return std::nullopt;
  }

  Request request;
  request.verb = verb_named(name);
  request.arrival = Clock::now();
  skips_list_ = request.verb == Verb::kUnknown && name.starts_with("yx");
  if (request.verb == Verb::kUnknown && !is_too_long) {
    request.error =
        fmt::format("command '{}'", text.substr(0, std::min(name.size(), kLongestQuote)));
  }
  parse_into(request, rest, is_too_long, parse_arguments);
  if (takes(request.verb) != Takes::kPoints && takes(request.verb) != Takes::kStones)
    return request;
  unfinished_list_ = std::move(request);
  return std::nullopt;
}

}  // namespace fivefold
