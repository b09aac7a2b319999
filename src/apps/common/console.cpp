#include "common/console.h"

#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace fivefold {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

template <typename Json>
std::string one_line(const Json& document) {
  return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

void Console::print(std::string_view text) const { out << text << std::flush; }

void Console::print_line(std::string_view text) const { out << text << '\n' << std::flush; }

void Console::print_json(const nlohmann::json& document) const { print_line(one_line(document)); }

void Console::print_json(const nlohmann::ordered_json& document) const {
  print_line(one_line(document));
}

Console standard_console() {
  const bool dumb = environment("TERM") == "dumb";
  return {.in = std::cin,
          .out = std::cout,
          .err = std::cerr,
          .color = isatty(1) != 0 && !dumb && environment("NO_COLOR").empty(),
          .in_is_terminal = isatty(0) != 0,
          .err_is_terminal = isatty(2) != 0 && !dumb};
}

std::string printable(std::string_view text) {
  std::string shown(text);
  for (char& byte : shown) {
    if (byte == '\n' || byte == '\r' || byte == '\t') byte = ' ';
    if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') byte = '?';
  }
  return shown;
}

std::string_view version() { return FIVEFOLD_VERSION; }

}  // namespace fivefold
