#include "record/utf8.h"

#include <array>
#include <bit>

namespace fivefold {

Utf8Letter first_letter(std::string_view text) {
  constexpr std::array<char32_t, 5> kSmallestOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1, true};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return {};

  char32_t code = lead & (0x7F >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = (code << 6) | (byte & 0x3F);
  }
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kSmallestOfLength[length] || code > 0x10FFFF || is_surrogate) return {};
  return {code, length, true};
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const Utf8Letter letter = first_letter(bytes);
    if (!letter.is_valid) return false;
    bytes.remove_prefix(letter.length);
  }
  return true;
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const auto [code, length, is_valid] = first_letter(text);
    const bool is_control = code < ' ' && code != '\n' && code != '\t';
    if (!is_valid || is_control || code == 0xFFFE || code == 0xFFFF) {
      escaped += kReplacementLetter;
    } else if (std::u32string_view(U"<>&\"'").find(code) != std::u32string_view::npos) {
      escaped.append("&#").append(std::to_string(static_cast<int>(code))).append(";");
    } else {
      escaped += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return escaped;
}

}  // namespace fivefold
