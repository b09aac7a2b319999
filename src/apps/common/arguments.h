#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fivefold {

// The whole of the text as a decimal number, or nothing. No NaN and no infinity.
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);
[[nodiscard]] std::optional<double> parse_real(std::string_view text);

// What a user gave a command, by the declared names: "--time", "FILE". What was not given is
// nothing, so defaults read `arguments.integer("--threads", 1, 256).value_or(1)`. A value that is
// malformed or out of range throws an InputError that names the option.
class Arguments {
 public:
  static constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

  void add(const std::string& name, std::string value);

  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  // Every value of a repeated option or operand.
  [[nodiscard]] std::vector<std::string> list(std::string_view name) const;

  [[nodiscard]] std::optional<int> integer(std::string_view name, int low, int high) const;
  // For nodes, seeds and the like.
  [[nodiscard]] std::optional<std::uint64_t> count(std::string_view name, std::int64_t low = 0,
                                                   std::int64_t high = kLargest) const;
  [[nodiscard]] std::optional<double> real(std::string_view name, double low, double high) const;
  // A time above zero.
  [[nodiscard]] std::optional<double> seconds(std::string_view name) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace fivefold
