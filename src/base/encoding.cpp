#include "base/encoding.h"

#include <fmt/core.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "base/error.h"
#include "base/utf8.h"

#ifdef _WIN32
#include "base/windows_iconv.h"
#else
#include <iconv.h>
#endif

namespace fivefold {

namespace {

// Files that go by the name of a narrow standard use Windows' superset of it.
std::string superset_of(const std::string& encoding) {
  const std::string name = lower_case(encoding);
  if (name == "gb2312" || name == "gbk" || name == "cp936" || name == "euc-cn") return "GB18030";
  if (name == "shift_jis" || name == "shift-jis" || name == "sjis") return "CP932";
  if (name == "iso-8859-1" || name == "latin1" || name == "latin-1") return "WINDOWS-1252";
  return name == "euc-kr" ? "CP949" : name;
}

[[noreturn]] void refuse_encoding(const std::string& encoding) {
  throw InputError(fmt::format(
      "'{}' is not a known encoding: give --encoding one such as gbk, windows-1251 or utf-8",
      encoding));
}

}  // namespace

std::string detect_encoding(std::string_view bytes) {
  // uchardet takes UTF-8 with few accents for Latin-1, which would spoil a name in a saved game.
  if (is_utf8(bytes)) return "UTF-8";
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  return name.empty() ? "UTF-8" : name;
}

#ifdef __EMSCRIPTEN__

// The host's TextDecoder. Null for an unknown encoding, and else for the caller to free.
extern "C" char* fivefold_host_decode(const char* encoding, const char* bytes, std::size_t size,
                                      std::size_t* length);

Decoder::Decoder(const std::string& encoding)
    : converter_(std::make_shared<std::string>(superset_of(encoding))) {
  static_cast<void>(decode(""));
}

std::string Decoder::decode(std::string_view bytes) {
  const std::string& encoding = *static_cast<std::string*>(converter_.get());
  std::size_t length = 0;
  const std::unique_ptr<char, void (*)(void*)> text(
      fivefold_host_decode(encoding.c_str(), bytes.data(), bytes.size(), &length), std::free);
  if (!text) refuse_encoding(encoding);
  return {text.get(), length};
}

#else

Decoder::Decoder(const std::string& encoding) {
  const iconv_t converter = iconv_open("UTF-8", superset_of(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) refuse_encoding(encoding);
  converter_.reset(converter, [](iconv_t opened) { iconv_close(opened); });
}

std::string Decoder::decode(std::string_view bytes) {
  // Short pieces, since iconv may look at all of its input before it reports a fault.
  constexpr std::size_t kPiece = 256;
  std::string text;
  const auto convert = [&](char** in, std::size_t in_left) {
    std::array<char, 16 * kPiece> block;
    char* out = block.data();
    std::size_t out_left = block.size();
    iconv(static_cast<iconv_t>(converter_.get()), in, &in_left, &out, &out_left);
    text.append(block.data(), out);
  };
  while (!bytes.empty()) {
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    convert(&in, std::min(bytes.size(), kPiece));
    if (in == bytes.data()) text += kReplacementLetter;
    bytes.remove_prefix(std::max<std::ptrdiff_t>(in - bytes.data(), 1));
  }
  convert(nullptr, 0);      // Some encodings hold a letter back, in case an accent follows.
  return valid_utf8(text);  // glibc lets codes past the end of Unicode through.
}

#endif

}  // namespace fivefold
