#ifdef _WIN32

#include "base/windows_iconv.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <string_view>
#include <utility>

#include "base/utf8.h"

namespace fivefold {

struct CodePage {
  unsigned number = 0;
};

namespace {

constexpr unsigned kUtf16Le = 1200;
constexpr unsigned kUtf16Be = 1201;
constexpr unsigned kGb18030 = 54936;
constexpr unsigned kGbk = 936;

using Naming = std::pair<std::string_view, unsigned>;
constexpr std::array<Naming, 13> kNames{{{"utf-8", CP_UTF8},
                                         {"utf8", CP_UTF8},
                                         {"utf-16", kUtf16Le},
                                         {"mac-cyrillic", 10007},
                                         {"utf-16le", kUtf16Le},
                                         {"utf-16be", kUtf16Be},
                                         {"gb18030", kGb18030},
                                         {"big5", 950},
                                         {"euc-jp", 20932},
                                         {"koi8-r", 20866},
                                         {"koi8-u", 21866},
                                         {"ascii", 20127},
                                         {"us-ascii", 20127}}};
// The number that follows such a prefix is added to its own.
constexpr std::array<Naming, 4> kPrefixes{
    {{"windows-", 0}, {"cp", 0}, {"ibm", 0}, {"iso-8859-", 28590}}};

// 0 for an unknown name.
unsigned number_of(std::string_view name) {
  for (const auto& [known, number] : kNames) {
    if (name == known) return number;
  }
  for (const auto& [prefix, base] : kPrefixes) {
    if (!name.starts_with(prefix)) continue;
    unsigned number = 0;
    const char* end = name.data() + name.size();
    if (std::from_chars(name.data() + prefix.size(), end, number).ptr == end) return base + number;
  }
  return 0;
}

bool is_utf16(unsigned page) { return page == kUtf16Le || page == kUtf16Be; }

// Empty unless these bytes are whole, valid letters.
std::string to_utf8(unsigned page, std::string_view bytes) {
  if (!is_utf16(page) && bytes.size() == 1 && bytes[0] > 0) return std::string(bytes);
  std::array<wchar_t, 4> wide{};
  int units = 0;
  if (!is_utf16(page)) {
    units = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                static_cast<int>(bytes.size()), wide.data(), wide.size());
  } else if (bytes.size() % 2 == 0) {
    const auto byte = [&](int at) { return static_cast<unsigned char>(bytes[at]); };
    const int high = page == kUtf16Le ? 1 : 0;
    for (; 2 * units < std::ssize(bytes); ++units) {
      wide[units] = static_cast<wchar_t>(byte(2 * units + high) << 8 | byte(2 * units + 1 - high));
    }
  }
  std::array<char, 3 * wide.size()> text{};
  const int length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), units,
                                         text.data(), text.size(), nullptr, nullptr);
  return {text.data(), text.data() + length};
}

}  // namespace

iconv_t iconv_open(const char*, const char* encoding) {
  unsigned number = number_of(lower_case(encoding));
  if (number == kGb18030 && !IsValidCodePage(number)) number = kGbk;
  if (!is_utf16(number) && !IsValidCodePage(number)) return reinterpret_cast<iconv_t>(-1);
  return new CodePage{number};
}

// Windows does not say where a fault is, so this goes letter by letter.
void iconv(iconv_t page, char** in, std::size_t* in_left, char** out, std::size_t* out_left) {
  constexpr std::size_t kLongestLetter = 4;
  if (in != nullptr && page->number == kUtf16Le &&
      std::string_view(*in, *in_left).starts_with("\xFE\xFF")) {
    page->number = kUtf16Be;
  }
  for (std::size_t length = 1; in != nullptr && length <= std::min(*in_left, kLongestLetter);
       ++length) {
    const std::string letter = to_utf8(page->number, {*in, length});
    if (letter.empty()) continue;
    if (letter.size() > *out_left) return;
    *out += letter.copy(*out, letter.size());
    *out_left -= letter.size();
    *in += length;
    *in_left -= std::exchange(length, 0);
  }
}

void iconv_close(iconv_t page) { delete page; }

}  // namespace fivefold

#endif
