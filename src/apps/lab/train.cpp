#include <fmt/core.h>

#include <algorithm>

#include "common/interrupt.h"
#include "common/progress.h"
#include "lab/train/trainer.h"
#include "labcli/commands.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

std::string describe(const TrainingLoss& losses) {
  if (losses.samples == 0) return "none";
  const auto moves = static_cast<double>(std::max<std::uint64_t>(losses.policy_samples, 1));
  const auto samples = static_cast<double>(losses.samples);
  // The pattern model has none.
  const std::string doubt =
      losses.doubt == 0 ? "" : fmt::format("doubt {:.3f}, ", losses.doubt / samples);
  return fmt::format("value {:.4f}, {}policy {:.3f} ({:.1f}% first)", losses.value / samples, doubt,
                     losses.policy / moves, 100 * static_cast<double>(losses.policy_hits) / moves);
}

ExitStatus run_train(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  TrainOptions options;
  options.data = find_game_files(arguments.list("DATA"));
  options.out = arguments.text("--out").value_or("");
  options.from = arguments.text("--from");
  if (arguments.has("--pattern")) options.kind = ModelKind::kPattern;
  options.shape = read_shape(arguments);
  options.squares = arguments.has("--squares");
  options.samples = arguments.count("--samples", 1).value_or(options.samples);
  options.rate = arguments.real("--rate", 0, 1).value_or(options.rate);
  Labelling& labelling = options.labelling;
  labelling.horizon = arguments.real("--horizon", 0, 1).value_or(labelling.horizon);
  labelling.softness = arguments.real("--softness", 0, 1000).value_or(labelling.softness);
  labelling.branches = !arguments.has("--no-branches");
  options.threads = read_threads(arguments);
  options.seed = read_seed(arguments);
  options.stop = interrupt.flag();

  Progress progress(console);
  const TrainResult result = train(
      options,
      {[&](std::uint64_t done, std::uint64_t all) { progress.show("samples", done, all); },
       [&](const TrainReport& report) {
         progress.clear();
         console.print_line(fmt::format("{} samples: {}; held out: {}", count_text(report.samples),
                                        describe(report.training), describe(report.held_out)));
       }});
  console.print_line(fmt::format("Wrote {} to {}. Quantising moves a score by {:.1f} on average.",
                                 result.name, printable(options.out.string()),
                                 result.quantisation_error));
  return ExitStatus::kDone;
}

}  // namespace

Command train_command() {
  return {
      "train",
      "Fit a network, or the pattern model, to self-play games\n"
      "Stop it at any time: the same command goes on from FILE.checkpoint.",
      joined({{
                  data_operand(),
                  option("--out", "FILE", "The model to write, such as first.net").required(),
                  option("--from", "FILE", "Start from a .checkpoint, a network file, or default"),
              },
              shape_options(),
              {flag("--squares", "Pool squares, as a new network does, even if --from does not"),
               flag("--pattern", "Fit the linear pattern model instead"),
               option("--samples", "N", "Positions to learn from, with repeats (default 10000000)"),
               option("--rate", "R", "The highest learning rate (default 0.003)"),
               option("--horizon", "H", "0 learns search scores, 1 game results (default 0.8)"),
               option("--softness", "S",
                      "The gap in score that leaves a runner-up 1/e of a share (default 30)"),
               flag("--no-branches", "Leave out the positions after the runners-up")},
              run_options()}),
      run_train};
}

}  // namespace fivefold::lab
