#include <algorithm>
#include <array>

#include "record/encoding.h"
#include "record/text.h"
#include "record/utf8.h"

// Each encoding earns up to a point for every byte over 127 that makes ordinary text in it.
namespace fivefold::record {
namespace {

constexpr double kInvalid = -2;

// A byte and its neighbours, which are 0 past the ends.
struct Window {
  int before = 0;
  int byte = 0;
  int after = 0;

  Window(std::string_view bytes, std::size_t at)
      : before(at > 0 ? static_cast<unsigned char>(bytes[at - 1]) : 0),
        byte(static_cast<unsigned char>(bytes[at])),
        after(at + 1 < bytes.size() ? static_cast<unsigned char>(bytes[at + 1]) : 0) {}

  [[nodiscard]] bool follows_latin() const { return is_letter(static_cast<char>(before)); }
  [[nodiscard]] bool touches_latin() const {
    return follows_latin() || is_letter(static_cast<char>(after));
  }
};

// Quotes, dashes and the like, which the two Windows code pages share.
bool is_punctuation(int byte) {
  constexpr std::string_view kMarks = "\x84\x85\x91\x92\x93\x94\x96\x97\xA0\xA9\xAB\xB0\xB9\xBB";
  return kMarks.find(static_cast<char>(byte)) != std::string_view::npos;
}

double as_cyrillic(const Window& at) {
  constexpr std::string_view kOtherLetters = "\xA8\xB8\xAA\xBA\xAF\xBF\xB2\xB3";
  if (is_punctuation(at.byte)) return 0.7;
  if (at.byte < 0xC0) {
    return kOtherLetters.find(static_cast<char>(at.byte)) != std::string_view::npos ? 0.7 : -1;
  }
  if (at.touches_latin()) return 0;
  const bool is_capital_inside_word = at.byte < 0xE0 && at.before >= 0xE0;
  return is_capital_inside_word ? -1 : 1;
}

double as_western(const Window& at) {
  if (is_punctuation(at.byte)) return 0.71;
  if (at.touches_latin()) return at.byte >= 0xC0 ? 1 : 0.5;
  return at.before < 0x80 && at.after < 0x80 ? 0.9 : 0.2;
}

double as_chinese_pair(const Window& at) {
  const bool in_gb2312 = at.byte >= 0xA1 && at.byte <= 0xF7 && at.after >= 0xA1;
  const bool is_common = at.byte <= 0xA3 || (at.byte >= 0xB0 && at.byte <= 0xD7);
  if (in_gb2312) return is_common ? 2 : 1;
  return at.follows_latin() ? 0 : 0.8;
}

double score_single_bytes(std::string_view bytes, double (*score)(const Window&)) {
  double total = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (const Window at(bytes, i); at.byte >= 0x80) total += score(at);
  }
  return total;
}

double score_chinese(std::string_view bytes) {
  double total = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const Window at(bytes, i);
    if (at.byte < 0x80) continue;
    const bool is_lead = at.byte != 0x80 && at.byte != 0xFF;
    if (is_lead && at.after >= 0x40 && at.after != 0x7F && at.after != 0xFF) {
      total += as_chinese_pair(at);
      ++i;
    } else if (is_lead && is_digit(static_cast<char>(at.after)) && i + 3 < bytes.size() &&
               Window(bytes, i + 2).byte > 0x80 && is_digit(bytes[i + 3])) {
      total += 2;  // GB18030's four-byte form.
      i += 3;
    } else {
      total += kInvalid;
    }
  }
  return total;
}

double score_utf8(std::string_view bytes) {
  double total = 0;
  while (!bytes.empty()) {
    const Utf8Letter letter = first_letter(bytes);
    // A valid sequence seldom comes by chance, so it is worth more than a point a byte.
    if (letter.length > 1) total += 1.5 * static_cast<double>(letter.length);
    if (!letter.is_valid) total += kInvalid;
    bytes.remove_prefix(letter.length);
  }
  return total;
}

}  // namespace

std::string_view guess_encoding(std::string_view bytes) {
  constexpr std::array<std::string_view, 4> kNames{"GB18030", "WINDOWS-1251", "WINDOWS-1252",
                                                   "UTF-8"};
  const std::array<double, 4> scores{score_chinese(bytes), score_single_bytes(bytes, as_cyrillic),
                                     score_single_bytes(bytes, as_western), score_utf8(bytes)};
  return kNames[std::max_element(scores.begin(), scores.end()) - scores.begin()];
}

}  // namespace fivefold::record
