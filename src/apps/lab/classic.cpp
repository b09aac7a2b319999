#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "common/interrupt.h"
#include "common/progress.h"
#include "lab/match/classic_trial.h"
#include "labcli/commands.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

std::string describe(const ClassicTrial& trial, const std::string& opponent) {
  return fmt::format(
      "classic against {}: {} games, {} won, {} drawn, {} lost\n"
      "score          {:.1f}% +- {:.1f} (95% interval)\n"
      "illegal moves  {} of {}\n"
      "time a move    mean {:.3f} ms, median {:.3f} ms, 99% within {:.3f} ms, longest {:.3f} ms\n",
      opponent, trial.games(), trial.wins, trial.draws, trial.losses, 100 * trial.pairs.score(),
      100 * trial.pairs.margin(), trial.illegal_moves, trial.move_seconds.size(),
      1000 * trial.mean_seconds(), 1000 * trial.seconds_within(0.5),
      1000 * trial.seconds_within(0.99), 1000 * trial.seconds_within(1));
}

ExitStatus run_classic(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  ClassicTrialOptions options;
  options.variant = read_variant(arguments);
  options.pairs = arguments.integer("--pairs", 1, 100'000).value_or(options.pairs);
  options.seed = read_seed(arguments);
  options.stop = interrupt.flag();
  const std::string name = arguments.text("--against").value_or("classic");

  Progress progress(console);
  const ClassicTrial trial =
      run_classic_trial(options, parse_classic_opponent(name),
                        [&](int done) { progress.show("pairs", done, options.pairs); });
  progress.clear();

  if (arguments.has("--json")) {
    console.print_json(to_json(trial));
  } else {
    console.print(describe(trial, name));
  }
  return trial.illegal_moves == 0 ? ExitStatus::kDone : ExitStatus::kCheckFailed;
}

}  // namespace

Command classic_command() {
  return {"classic", "Measure the classic player: its score, legality and time a move",
          joined({variant_options(),
                  {option("--against", "NAME",
                          "classic (default), no-predict-low, plain (no refinements), or a level"),
                   option("--pairs", "N", "Openings, each played with both colours (default 100)"),
                   option("--seed", "N", "Decides the openings (default 1)"), json_flag()}}),
          run_classic};
}

}  // namespace fivefold::lab
