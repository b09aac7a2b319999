#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "base/json.h"

namespace fivefold {

// Where a program reads and prints. Tests pass string streams.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool color = false;            // Whether `out` may be coloured.
  bool in_is_terminal = false;   // Whether a person types `in`.
  bool err_is_terminal = false;  // Whether a line of `err` can be redrawn.

  // Writes to `out` and flushes.
  void print(std::string_view text) const;
  void print_line(std::string_view text = {}) const;
  // One document on one line. Controls are escaped, and bytes that are not UTF-8 become U+FFFD.
  void print_json(const Json& document) const;
};

// The process's own streams, coloured on a terminal unless NO_COLOR is set.
[[nodiscard]] Console standard_console();

// Text from a user or a file with its control characters replaced, to stay on one line and leave
// the terminal alone.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace fivefold
