#include "labcli/options.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "board/board.h"
#include "game/error.h"
#include "game/notation.h"

namespace fivefold::lab {

Options variant_options() {
  return {option("--rule", "RULE", "freestyle (default), standard, renju, caro or caro-exact"),
          option("--size", "N|WxH", "The board (default 15)")};
}

Variant read_variant(const Arguments& arguments) {
  return {parse_rule(arguments.text("--rule").value_or("freestyle")),
          require_engine_size(parse_size(arguments.text("--size").value_or("15")))};
}

Option model_option() {
  return option("--net", "FILE", "A network file, or default, pattern or prior (untrained)");
}

std::shared_ptr<const Model> read_model(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--net");
  return path ? load_model(*path) : default_model();
}

Option data_operand() {
  return operand("DATA", "Files of games, or folders of them").required().repeated();
}

Option shard_option() { return option("--shard", "I/N", "Play only part I of N, from 1"); }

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

Options run_options() {
  return {option("--threads", "N", "Threads to work on (default: one a core)"),
          option("--seed", "N", "Decides all that is random (default 1)")};
}

int read_threads(const Arguments& arguments) {
  const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  return arguments.integer("--threads", 1, 1024).value_or(std::max(cores, 1));
}

std::uint64_t read_seed(const Arguments& arguments) {
  return arguments.count("--seed").value_or(1);
}

}  // namespace fivefold::lab
