#include "labcli/match_options.h"

#include "labcli/options.h"

namespace fivefold::lab {

Options match_options() {
  return joined({{option("--games", "N", "How many, rounded up to pairs (default 400)"),
                  option("--time", "S", "Seconds a move (default 0.2, if no other limit is given)"),
                  option("--clock", "S", "Seconds for each side's whole game"),
                  option("--nodes", "N", "Nodes a move, which other work cannot disturb"),
                  option("--draw-after", "N", "Stones at which a game is drawn (default 200)"),
                  option("--openings", "FILE", "One a line (default: roughly even random ones)")},
                 variant_options(),
                 run_options()});
}

MatchOptions read_match_options(const Arguments& arguments) {
  MatchOptions options;
  options.rules.variant = read_variant(arguments);
  Budget budget{arguments.seconds("--time"), arguments.seconds("--clock"),
                arguments.count("--nodes", 1, 1'000'000'000'000)};
  if (!budget.move_seconds && !budget.clock_seconds && !budget.nodes) budget.move_seconds = 0.2;
  options.rules.budgets = {budget, budget};
  if (const std::optional<std::string> path = arguments.text("--openings")) {
    options.openings = read_openings(*path, options.rules.variant);
  }
  options.rules.draw_after =
      arguments.integer("--draw-after", 1, 10000).value_or(options.rules.draw_after);
  options.pairs = (arguments.integer("--games", 1, 100'000'000).value_or(400) + 1) / 2;
  options.seed = read_seed(arguments);
  options.threads = read_threads(arguments);
  return options;
}

}  // namespace fivefold::lab
