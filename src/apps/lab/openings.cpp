#include "lab/openings.h"

#include <fmt/core.h>

#include <ostream>

#include "base/files.h"
#include "common/interrupt.h"
#include "common/progress.h"
#include "game/notation.h"
#include "labcli/commands.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

ExitStatus run_openings(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  OpeningsOptions options;
  options.variant = read_variant(arguments);
  options.count = arguments.count("--count", 1, 10'000'000).value_or(options.count);
  options.nodes = arguments.count("--nodes", 1).value_or(options.nodes);
  options.margin = arguments.integer("--margin", 0, 100).value_or(options.margin);
  options.seed = read_seed(arguments);
  options.threads = read_threads(arguments);
  options.stop = interrupt.flag();

  Progress progress(console);
  const std::vector<Opening> openings =
      find_openings(read_model(arguments), options,
                    [&](std::size_t found) { progress.show("openings", found, options.count); });
  progress.clear();

  std::string text;
  for (const Opening& opening : openings) {
    for (const Point move : opening) text += to_string(move);
    text += '\n';
  }
  if (const std::optional<std::string> path = arguments.text("--out")) {
    write_file(*path, text);
  } else {
    console.print(text);
  }
  if (openings.size() < options.count) {
    console.err << fmt::format("Found {} of {} openings.\n", openings.size(), options.count);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command openings_command() {
  return {
      "openings", "Find varied openings that the search rates as even, one a line",
      joined({variant_options(),
              {option("--count", "N", "How many (default 100)"),
               option("--nodes", "N", "To balance one, and again to confirm it (default 100000)"),
               option("--margin", "N", "Keep all but the last stone N rows from the edges"),
               option("--out", "FILE", "Write them here instead of printing them"), model_option()},
              run_options()}),
      run_openings};
}

}  // namespace fivefold::lab
