#include "record/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "game/error.h"
#include "game/notation.h"
#include "record/text.h"
#include "record/utf8.h"

#ifdef _WIN32
#include "record/windows_iconv.h"
#else
#include <iconv.h>
#endif

namespace fivefold::record {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Files name the narrow standard and use Windows' superset of it.
std::string superset_of(const std::string& name) {
  if (name == "gb2312" || name == "gbk" || name == "cp936" || name == "euc-cn") return "GB18030";
  if (name == "shift_jis" || name == "shift-jis" || name == "sjis") return "CP932";
  if (name == "iso-8859-1" || name == "latin1" || name == "latin-1") return "WINDOWS-1252";
  if (name == "euc-kr") return "CP949";
  return name;
}

// SGF's CA property, or the encoding of an XML declaration.
std::string_view declared_encoding(std::string_view bytes) {
  constexpr std::size_t kSearched = 1 << 16;
  const std::string head = lower_case(bytes.substr(0, kSearched));
  for (const std::string_view key : {"encoding=", "ca["}) {
    if (const std::size_t at = head.find(key); at != std::string::npos) {
      std::string_view rest = bytes.substr(at + key.size(), 40);
      return take_word(rest, "\"'] ");
    }
  }
  return {};
}

Decoder require_decoder(std::string_view encoding) {
  std::optional<Decoder> decoder = Decoder::open(encoding);
  if (!decoder) {
    throw InputError(fmt::format("{} is not a known encoding: try gbk, windows-1251 or utf-8",
                                 excerpt(encoding)));
  }
  return std::move(*decoder);
}

// Marks stand inside a file too, once files have been joined.
std::string without_byte_order_marks(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  for (std::size_t at = 0; (at = text.find(kByteOrderMark)) != std::string_view::npos;) {
    kept += text.substr(0, at);
    text.remove_prefix(at + kByteOrderMark.size());
  }
  kept += text;
  return kept;
}

}  // namespace

void Decoder::Close::operator()(void* converter) const {
  iconv_close(static_cast<iconv_t>(converter));
}

std::optional<Decoder> Decoder::open(std::string_view encoding) {
  const std::string name = lower_case(encoding);
  if (name == "utf-8" || name == "utf8") return Decoder(nullptr);
  // iconv gives meanings of its own to an empty name and to slashes.
  const auto is_plain = [](char c) { return is_lower(c) || is_digit(c) || c == '-' || c == '_'; };
  if (name.empty() || !std::all_of(name.begin(), name.end(), is_plain)) return std::nullopt;
  const iconv_t converter = iconv_open("UTF-8", superset_of(name).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  return Decoder(converter);
}

std::string_view Decoder::convert(std::string_view bytes, std::string& text) {
  if (!converter_) {
    std::size_t valid = 0;
    while (valid < bytes.size()) {
      const Utf8Letter letter = first_letter(bytes.substr(valid));
      if (!letter.is_valid) break;
      valid += letter.length;
    }
    text += bytes.substr(0, valid);
    return bytes.substr(valid);
  }

  const auto converter = static_cast<iconv_t>(converter_.get());
  // Short pieces, since iconv may look at all of its input before it reports a fault.
  constexpr std::size_t kPiece = 256;
  std::array<char, 16 * kPiece> block;
  while (!bytes.empty()) {
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    std::size_t in_left = std::min(bytes.size(), kPiece);
    char* out = block.data();
    std::size_t out_left = block.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    text.append(block.data(), out);
    if (in == bytes.data()) break;
    bytes.remove_prefix(in - bytes.data());
  }
  // Some encodings hold a letter back, in case an accent follows.
  char* out = block.data();
  std::size_t out_left = block.size();
  iconv(converter, nullptr, nullptr, &out, &out_left);
  text.append(block.data(), out);
  return bytes;
}

std::string Decoder::decode(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!(bytes = convert(bytes, text)).empty()) {
    text += kReplacementLetter;
    bytes.remove_prefix(1);
  }
  return text;
}

bool Decoder::accepts(std::string_view bytes) {
  constexpr std::string_view kAscii = "(;B[hh]\\<game>)\n";
  std::string text;
  return decode(kAscii) == kAscii && convert(bytes, text).empty() && is_utf8(text);
}

std::optional<std::string_view> utf16_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (bytes.size() % 2 != 0) return std::nullopt;
  const std::string_view head = bytes.substr(0, 512);
  std::array<std::size_t, 2> ascii_at{};
  for (std::size_t i = 0; i < head.size(); ++i) {
    const bool is_ascii = is_space(head[i]) || (head[i] >= ' ' && head[i] <= '~');
    if (is_ascii && head[i ^ 1] == 0) ++ascii_at[i % 2];
  }
  if (4 * ascii_at[0] > head.size()) return "UTF-16LE";
  if (4 * ascii_at[1] > head.size()) return "UTF-16BE";
  return std::nullopt;
}

Decoder choose_decoder(std::string_view bytes, std::string_view declared,
                       const std::optional<std::string>& forced) {
  if (forced) return require_decoder(*forced);
  if (is_utf8(bytes)) return require_decoder("UTF-8");
  if (std::optional<Decoder> decoder = Decoder::open(declared);
      decoder && decoder->accepts(bytes)) {
    return std::move(*decoder);
  }
  return require_decoder(guess_encoding(bytes));
}

std::string decode_text_file(std::string_view bytes, const std::optional<std::string>& forced) {
  std::string text;
  if (const std::optional<std::string_view> utf16 = utf16_encoding(bytes)) {
    text = require_decoder(*utf16).decode(bytes);
  } else {
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    text = choose_decoder(bytes, declared_encoding(bytes), forced).decode(bytes);
  }
  if (text.find(kByteOrderMark) != std::string::npos) text = without_byte_order_marks(text);
  // DOS ended a text with byte 1A, and some programs write out their final zero.
  while (!text.empty() && (text.back() == '\x1A' || text.back() == '\0')) text.pop_back();
  return with_line_feeds(std::move(text));
}

}  // namespace fivefold::record
