#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fivefold::record {

struct SgfToken {
  enum class Kind : std::uint8_t { kOpen, kClose, kNode, kName, kValue, kStray, kEnd };

  Kind kind = Kind::kEnd;
  std::string_view text;  // A value is without its brackets, and still escaped.
};

// Cuts SGF into tokens, and skips whatever stands outside the trees.
class SgfScanner {
 public:
  explicit SgfScanner(std::string_view text) : rest_(text) {}

  SgfToken next();
  // How many trees are open.
  [[nodiscard]] std::size_t depth() const { return depth_; }
  // Takes that many of them as closed.
  void forget_trees(std::size_t count) { depth_ -= count; }

 private:
  SgfToken take(SgfToken::Kind kind, std::size_t length);
  SgfToken take_value();

  std::string_view rest_;
  std::size_t depth_ = 0;
};

[[nodiscard]] std::string sgf_unescaped(std::string_view value);

}  // namespace fivefold::record
