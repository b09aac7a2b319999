#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

#include "base/error.h"

// For the short lists that the lab's options take.
namespace fivefold::lab {

// Removes and returns the text before the next separator.
inline std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return field;
}

// Throws an InputError that calls the number `name`.
[[nodiscard]] inline int parse_field(std::string_view text, std::string_view name, int low,
                                     int high) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < low || value > high) {
    throw InputError(std::string(name) + " must be from " + std::to_string(low) + " to " +
                     std::to_string(high) + ", not '" + std::string(text) + "'");
  }
  return value;
}

}  // namespace fivefold::lab
