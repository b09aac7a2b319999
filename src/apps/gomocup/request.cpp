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
constexpr std::size_t kLongestText = std::size_t{1} << 20;
constexpr std::size_t kLongestQuote = 40;
constexpr std::string_view kSpaces = " \t\r";

enum class Takes : std::uint8_t {
  kNothing,
  kSide,
  kSize,
  kPoint,
  kNumber,
  kSetting,
  // The rest have a body.
  kPoints,
  kStones,
  kWordsAndPoints,
  kTextAndPoints,
  kPath,
};

struct Syntax {
  std::string_view name;
  Verb verb;
  Takes takes;
  int step = 0;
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
    Syntax{"yxswap2step1", Verb::kYxSwap2Step, Takes::kNothing, 1},
    Syntax{"yxswap2step2", Verb::kYxSwap2Step, Takes::kNothing, 2},
    Syntax{"yxswap2step3", Verb::kYxSwap2Step, Takes::kNothing, 3},
    Syntax{"yxsoosorvstep1", Verb::kYxSoosorvStep, Takes::kNothing, 1},
    Syntax{"yxsoosorvstep2", Verb::kYxSoosorvStep, Takes::kWordsAndPoints, 2},
    Syntax{"yxsoosorvstep3", Verb::kYxSoosorvStep, Takes::kWordsAndPoints, 3},
    Syntax{"yxsoosorvstep4", Verb::kYxSoosorvStep, Takes::kWordsAndPoints, 4},
    Syntax{"yxsoosorvstep5", Verb::kYxSoosorvStep, Takes::kWordsAndPoints, 5},
    Syntax{"yxsoosorvstep6", Verb::kYxSoosorvStep, Takes::kWordsAndPoints, 6},
    Syntax{"yxsearchdefend", Verb::kYxSearchDefend, Takes::kNothing},
    Syntax{"yxblockpath", Verb::kYxBlockPath, Takes::kPoints},
    Syntax{"yxblockpathundo", Verb::kYxBlockPathUndo, Takes::kPoints},
    Syntax{"yxblockpathreset", Verb::kYxBlockPathReset, Takes::kNothing},
    Syntax{"yxhashdump", Verb::kYxHashDump, Takes::kPath},
    Syntax{"yxhashload", Verb::kYxHashLoad, Takes::kPath},
    Syntax{"yxshowhashusage", Verb::kYxShowHashUsage, Takes::kNothing},
    Syntax{"yxdraw", Verb::kYxDraw, Takes::kNothing},
    Syntax{"yxresign", Verb::kYxResign, Takes::kNothing},
    Syntax{"yxquerydatabaseall", Verb::kQueryAll, Takes::kPoints},
    Syntax{"yxquerydatabaseallt", Verb::kQueryAllAndText, Takes::kPoints},
    Syntax{"yxquerydatabasetext", Verb::kQueryText, Takes::kPoints},
    Syntax{"yxquerydatabaseone", Verb::kQueryOne, Takes::kPoints},
    Syntax{"yxedittextdatabase", Verb::kEditText, Takes::kTextAndPoints},
    Syntax{"yxeditlabeldatabase", Verb::kEditLabel, Takes::kWordsAndPoints},
    Syntax{"yxedittvddatabase", Verb::kEditValues, Takes::kWordsAndPoints},
    Syntax{"yxsetbestmovedatabase", Verb::kSetBest, Takes::kPoints},
    Syntax{"yxclearbestmovedatabase", Verb::kClearBest, Takes::kPoints},
    Syntax{"yxdeletedatabaseone", Verb::kDeleteOne, Takes::kPoints},
    Syntax{"yxdeletedatabaseall", Verb::kDeleteAll, Takes::kWordsAndPoints},
    Syntax{"yxsetdatabase", Verb::kSetBook, Takes::kPath},
    Syntax{"yxsavedatabase", Verb::kSaveBook, Takes::kNothing},
    Syntax{"yxlibtodb", Verb::kAddToBook, Takes::kPath},
    Syntax{"yxdbmerge", Verb::kAddToBook, Takes::kPath},
    Syntax{"yxdbtolib", Verb::kExportLibrary, Takes::kPath},
    Syntax{"yxdbsplit", Verb::kExportDatabase, Takes::kPath},
    Syntax{"yxtxttodb", Verb::kUnsupported, Takes::kPath},
    Syntax{"yxdbtotxt", Verb::kUnsupported, Takes::kPath},
    Syntax{"yxdbtotxtall", Verb::kUnsupported, Takes::kPath},
    Syntax{"yxdbtopos", Verb::kUnsupported, Takes::kPath},
};

Syntax syntax_of(std::string_view name) {
  const auto* syntax = std::ranges::find(kSyntax, name, &Syntax::name);
  return syntax == kSyntax.end() ? Syntax{name, Verb::kUnknown, Takes::kNothing} : *syntax;
}

Takes takes(const Request& request) {
  for (const Syntax& syntax : kSyntax) {
    if (syntax.verb == request.verb && syntax.step == request.step) return syntax.takes;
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
  switch (takes(request)) {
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
    case Takes::kWordsAndPoints:
      request.value = text;
      return;
    case Takes::kTextAndPoints:
      if (!text.starts_with('"')) refuse(text, "a text in quotes");
      return;
    default:
      if (!text.empty()) refuse(text, "nothing after the command");
  }
}

void parse_list_line(Request& request, std::string_view text) {
  if (request.list.size() == kLongestList) {
    throw InputError(fmt::format("the list is longer than the limit of {} lines", kLongestList));
  }
  request.list.push_back(takes(request) == Takes::kStones ? parse_stone(text)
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
  if (unfinished_ && awaited_ == Part::kQuotedText) return take_quoted(*unfinished_, line);
  const bool is_too_long = line.size() > kMaxLineBytes;
  const std::string_view text = trimmed(line);
  if (text.empty() && !is_too_long) return std::nullopt;
  std::string_view rest = text;
  const std::string name = take_word(rest);

  if (unfinished_ && (awaited_ == Part::kPath || name != "end"))
    return take_body(*unfinished_, line);
  if (skips_list_ && (name == "done" || name.find_first_of("0123456789") == 0)) {
    skips_list_ = name != "done";
    return std::nullopt;
  }

  const Syntax syntax = syntax_of(name);
  Request& request = unfinished_.emplace();
  request.verb = syntax.verb;
  request.step = syntax.step;
  skips_list_ = request.verb == Verb::kUnknown && name.starts_with("yx");
  if ((request.verb == Verb::kUnknown || request.verb == Verb::kUnsupported) && !is_too_long) {
    request.verb = Verb::kUnknown;
    request.error =
        fmt::format("command '{}'", text.substr(0, std::min(name.size(), kLongestQuote)));
  }
  parse_into(request, rest, is_too_long, parse_arguments);
  if (syntax.takes < Takes::kPoints) return finish();
  awaited_ = syntax.takes == Takes::kPath ? Part::kPath : Part::kList;
  if (syntax.takes != Takes::kTextAndPoints || !rest.starts_with('"')) return std::nullopt;
  awaited_ = Part::kQuotedText;
  return take_quoted(request, line.substr(line.find('"') + 1));
}

std::optional<Request> RequestReader::take_body(Request& request, std::string_view line) {
  const std::string_view text = trimmed(line);
  if (awaited_ == Part::kPath) {
    request.value = text;
    return finish();
  }
  std::string_view rest = text;
  if (take_word(rest) == "done") return finish();
  parse_into(request, text, line.size() > kMaxLineBytes, parse_list_line);
  return std::nullopt;
}

// No line break need follow the closing quote.
std::optional<Request> RequestReader::take_quoted(Request& request, std::string_view text) {
  const bool is_too_long = text.size() > kMaxLineBytes;
  if (is_too_long || request.value.size() > kLongestText) {
    request.error = fmt::format("the text is longer than the limit of {} KiB, or {} KiB a line",
                                kLongestText >> 10, kMaxLineBytes >> 10);
    request.value.clear();
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      awaited_ = Part::kList;
      return take(text.substr(i + 1));
    }
    if (text[i] == '\\' && i + 1 < text.size() && (text[i + 1] == '"' || text[i + 1] == '\\')) ++i;
    request.value += text[i];
  }
  request.value += '\n';
  // The closing quote may have been in what was not kept.
  if (is_too_long) awaited_ = Part::kList;
  return std::nullopt;
}

std::optional<Request> RequestReader::finish() {
  if (unfinished_) unfinished_->arrival = Clock::now();
  awaited_ = Part::kList;
  return std::exchange(unfinished_, std::nullopt);
}

}  // namespace fivefold
