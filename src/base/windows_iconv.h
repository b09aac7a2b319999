#pragma once

#include <cstddef>

// As much of iconv as Decoder uses, made of Windows' code pages. It converts only to UTF-8.
namespace fivefold {

struct CodePage;
using iconv_t = CodePage*;

// -1 for an unknown encoding.
[[nodiscard]] iconv_t iconv_open(const char* utf8, const char* encoding);
// Stops before the first letter that is invalid, is cut short or does not fit.
void iconv(iconv_t page, char** in, std::size_t* in_left, char** out, std::size_t* out_left);
void iconv_close(iconv_t page);

}  // namespace fivefold
