#include "common/arguments.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "base/error.h"

namespace fivefold {
namespace {

template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

[[noreturn]] void refuse(std::string_view name, std::string_view text, std::string_view wanted) {
  throw InputError(fmt::format("{}: '{}' is not {}", name, text, wanted));
}

std::optional<std::int64_t> whole_number(const Arguments& arguments, std::string_view name,
                                         std::int64_t low, std::int64_t high) {
  const std::optional<std::string> given = arguments.text(name);
  if (!given) return std::nullopt;
  const std::optional<std::int64_t> value = parse_integer(*given);
  if (value && *value >= low && *value <= high) return value;
  refuse(name, *given, fmt::format("a whole number from {} to {}", low, high));
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_number<std::int64_t>(text);
}

std::optional<double> parse_real(std::string_view text) {
  const std::optional<double> value = parse_number<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

void Arguments::add(const std::string& name, std::string value) {
  values_[name].push_back(std::move(value));
}

bool Arguments::has(std::string_view name) const { return values_.find(name) != values_.end(); }

std::optional<std::string> Arguments::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  return found->second.back();
}

std::vector<std::string> Arguments::list(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<int> Arguments::integer(std::string_view name, int low, int high) const {
  return whole_number(*this, name, low, high);
}

std::optional<std::uint64_t> Arguments::count(std::string_view name, std::int64_t low,
                                              std::int64_t high) const {
  return whole_number(*this, name, low, high);
}

std::optional<double> Arguments::real(std::string_view name, double low, double high) const {
  const std::optional<std::string> given = text(name);
  if (!given) return std::nullopt;
  const std::optional<double> value = parse_real(*given);
  if (value && *value >= low && *value <= high) return value;
  refuse(name, *given, fmt::format("a number from {} to {}", low, high));
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  constexpr double kLongest = 1e9;  // Still fits a clock that counts nanoseconds.
  const std::optional<std::string> given = text(name);
  if (!given) return std::nullopt;
  const std::optional<double> value = parse_real(*given);
  if (value && *value > 0 && *value <= kLongest) return value;
  refuse(name, *given, fmt::format("a number of seconds above 0 and at most {}", kLongest));
}

}  // namespace fivefold
