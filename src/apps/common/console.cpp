#include "common/console.h"

#include <iostream>

#include "common/platform.h"

namespace fivefold {

void Console::print(std::string_view text) const { out << text << std::flush; }

void Console::print_line(std::string_view text) const { out << text << '\n' << std::flush; }

void Console::print_json(const Json& document) const { print_line(json_text(document)); }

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
  std::string shown(text);
  for (char& byte : shown) {
    if (byte == '\n' || byte == '\r' || byte == '\t') byte = ' ';
    if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') byte = '?';
  }
  return shown;
}

}  // namespace fivefold
