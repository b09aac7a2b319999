#include "record/formats/sgf_scanner.h"

#include <algorithm>

#include "record/formats/formats.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

bool is_name_letter(char c) { return is_letter(c) || is_digit(c); }

std::size_t name_length(std::string_view text) {
  return std::find_if_not(text.begin(), text.end(), is_name_letter) - text.begin();
}

std::string_view after_spaces(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return text;
}

bool starts_property(std::string_view text) {
  const std::size_t length = name_length(text);
  return length > 0 && after_spaces(text.substr(length)).starts_with('[');
}

// Whether the text could follow the end of a value.
bool goes_on_as_sgf(std::string_view text) {
  text = after_spaces(text);
  return text.empty() || std::string_view("[;()").find(text.front()) != std::string_view::npos ||
         starts_property(text);
}

}  // namespace

bool starts_sgf(std::string_view text) {
  return text.starts_with('(') && after_spaces(text.substr(1)).starts_with(';');
}

SgfToken SgfScanner::take(SgfToken::Kind kind, std::size_t length) {
  const SgfToken token{kind, rest_.substr(0, length)};
  rest_.remove_prefix(length);
  return token;
}

SgfToken SgfScanner::take_value() {
  std::size_t open_brackets = 0;
  for (std::size_t at = 1; at < rest_.size(); ++at) {
    if (rest_[at] == '\\') {
      ++at;
    } else if (rest_[at] == '[') {
      ++open_brackets;
    } else if (rest_[at] == ']') {
      // People write "C[see [1] below]" without the backslash.
      if (open_brackets > 0 && !goes_on_as_sgf(rest_.substr(at + 1))) {
        --open_brackets;
        continue;
      }
      return {SgfToken::Kind::kValue, take(SgfToken::Kind::kValue, at + 1).text.substr(1, at - 1)};
    }
  }
  return take(SgfToken::Kind::kStray, rest_.size());
}

SgfToken SgfScanner::next() {
  rest_ = after_spaces(rest_);
  while (depth_ == 0 && !rest_.empty() && !starts_sgf(rest_)) {
    // Moves out here mean that a bracket has closed their tree too early.
    if (rest_.starts_with(";B[") || rest_.starts_with(";W[")) {
      return take(SgfToken::Kind::kStray, std::min(rest_.find_first_of("(\n"), rest_.size()));
    }
    rest_.remove_prefix(1);
  }
  if (rest_.empty()) return take(SgfToken::Kind::kEnd, 0);
  switch (rest_.front()) {
    case '(':
      ++depth_;
      return take(SgfToken::Kind::kOpen, 1);
    case ')':
      --depth_;
      return take(SgfToken::Kind::kClose, 1);
    case ';':
      return take(SgfToken::Kind::kNode, 1);
    case '[':
      return take_value();
    default:
      if (starts_property(rest_)) return take(SgfToken::Kind::kName, name_length(rest_));
      return take(SgfToken::Kind::kStray, std::min(rest_.find_first_of("[;() \n"), rest_.size()));
  }
}

std::string sgf_unescaped(std::string_view value) {
  std::string text;
  text.reserve(value.size());
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (value[at] == '\\' && at + 1 < value.size() && value[++at] == '\n') continue;
    text += value[at];
  }
  return text;
}

}  // namespace fivefold::record
