#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace fivefold::record {

// Turns text of one encoding into UTF-8.
class Decoder {
 public:
  // Nothing for an unknown name.
  [[nodiscard]] static std::optional<Decoder> open(std::string_view encoding);

  // What is not valid becomes U+FFFD.
  [[nodiscard]] std::string decode(std::string_view bytes);
  [[nodiscard]] bool accepts(std::string_view bytes);

 private:
  struct Close {
    void operator()(void* converter) const;
  };

  explicit Decoder(void* converter) : converter_(converter) {}
  // Appends to `text` as far as the first fault, and returns the bytes from there.
  std::string_view convert(std::string_view bytes, std::string& text);

  std::unique_ptr<void, Close> converter_;  // Null for UTF-8 itself.
};

// "UTF-16LE" or "UTF-16BE", by a byte-order mark or by the zeros between ASCII letters.
[[nodiscard]] std::optional<std::string_view> utf16_encoding(std::string_view bytes);

// The likeliest of GB18030, Windows-1251, Windows-1252 and damaged UTF-8.
[[nodiscard]] std::string_view guess_encoding(std::string_view bytes);

// For all the text of one file: `forced` if given, else UTF-8 if it is valid, else `declared` if
// that fits, else the guess. Throws InputError if `forced` is unknown.
[[nodiscard]] Decoder choose_decoder(std::string_view bytes, std::string_view declared,
                                     const std::optional<std::string>& forced);

// A whole text file as UTF-8, with LF for its line ends and no byte-order marks.
[[nodiscard]] std::string decode_text_file(std::string_view bytes,
                                           const std::optional<std::string>& forced);

}  // namespace fivefold::record
