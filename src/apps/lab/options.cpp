#include "labcli/options.h"

#include <algorithm>
#include <thread>

#include "board/board.h"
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
