#include "common/shard_option.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"

namespace fivefold {

Shard read_shard(const Arguments& arguments) {
  const std::string text = arguments.text("--shard").value_or("1/1");
  const std::size_t slash = std::min(text.find('/'), text.size());
  const std::int64_t index = parse_integer(text.substr(0, slash)).value_or(0);
  const std::int64_t count =
      parse_integer(text.substr(std::min(slash + 1, text.size()))).value_or(0);
  if (index < 1 || index > count) {
    throw InputError(fmt::format("--shard: '{}' is not a shard: write 1/4 to 4/4", text));
  }
  return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

}  // namespace fivefold
