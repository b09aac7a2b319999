#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace fivefold {

inline constexpr std::string_view kReplacementLetter = "\xEF\xBF\xBD";

struct Utf8Letter {
  char32_t code = 0;
  std::size_t length = 1;
  bool is_valid = false;  // If not, it stands for one byte.
};

// The text must not be empty.
[[nodiscard]] Utf8Letter first_letter(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view bytes);

// With kReplacementLetter for each byte that is no part of a letter.
[[nodiscard]] std::string valid_utf8(std::string_view bytes);

// ASCII letters only; other bytes stay.
[[nodiscard]] std::string lower_case(std::string_view text);

// For comparing names in any script without regard to case. Empty if the text is not UTF-8.
[[nodiscard]] std::string case_folded(const std::string& text);

}  // namespace fivefold
