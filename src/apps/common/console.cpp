#include "common/console.h"

#include <iostream>

#include <fmt/core.h>
#include "base/utf8.h"
#include "common/platform.h"

namespace fivefold {
namespace {

// C0 and C1, and what turns the direction of the text around it or breaks its line.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x061C || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

// A byte that is not UTF-8 may be a control to the terminal too.
template <typename Replacement>
std::string with_controls_replaced(std::string_view text, Replacement replacement) {
  std::string shown;
  while (!text.empty()) {
    const Utf8Letter letter = first_letter(text);
    if (is_control(letter.code)) {
      shown += replacement(letter.code);
    } else {
      shown += text.substr(0, letter.length);
    }
    text.remove_prefix(letter.length);
  }
  return shown;
}

}  // namespace

void Console::print(std::string_view text) const { out << text << std::flush; }

void Console::print_line(std::string_view text) const { out << text << '\n' << std::flush; }

void Console::print_json(const Json& document) const {
  print_line(with_controls_replaced(json_text(document), [](char32_t code) {
    return fmt::format("\\u{:04x}", static_cast<unsigned>(code));
  }));
}

Console standard_console() {
  const bool dumb = environment("TERM") == "dumb";
  return {.in = std::cin,
          .out = std::cout,
          .err = std::cerr,
          .color = is_terminal(1) && !dumb && environment("NO_COLOR").empty(),
          .in_is_terminal = is_terminal(0),
          .err_is_terminal = is_terminal(2) && !dumb};
}

std::string printable(std::string_view text) {
  return with_controls_replaced(
      text, [](char32_t code) { return code == '\n' || code == '\r' || code == '\t' ? " " : "?"; });
}

}  // namespace fivefold
