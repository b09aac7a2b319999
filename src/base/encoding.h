#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace fivefold {

// The encoding that uchardet finds likeliest, under its name for iconv. Bytes that are valid UTF-8,
// or that look like nothing, are "UTF-8".
[[nodiscard]] std::string detect_encoding(std::string_view bytes);

// Turns text of one encoding into UTF-8.
class Decoder {
 public:
  // Throws InputError for a name that iconv does not know.
  explicit Decoder(const std::string& encoding);

  // What is not valid becomes U+FFFD.
  [[nodiscard]] std::string decode(std::string_view bytes);

 private:
  std::shared_ptr<void> converter_;
};

}  // namespace fivefold
