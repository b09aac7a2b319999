#include "lab/loop/loop.h"

#include <fmt/core.h>

#include "common/interrupt.h"
#include "common/progress.h"
#include "labcli/commands.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

LoopOptions read_loop_options(const Arguments& arguments) {
  LoopOptions options;
  options.folder = arguments.text("FOLDER").value_or("");
  options.from = arguments.text("--from").value_or(options.from.string());
  options.hours = arguments.real("--hours", 0, 1e6);
  options.generations = arguments.integer("--generations", 0, 99'999);
  options.selfplay = read_recipe(arguments, options.selfplay);
  options.shape = read_shape(arguments);
  options.reuse = arguments.real("--reuse", 0.01, 1000).value_or(options.reuse);
  options.rate = arguments.real("--rate", 0, 0.1).value_or(options.rate);
  options.horizon = arguments.real("--horizon", 0, 1).value_or(options.horizon);
  if (const auto games = arguments.integer("--match-games", 1, 100'000'000)) {
    options.match_pairs = (*games + 1) / 2;
  }
  options.match_nodes =
      arguments.count("--match-nodes", 1, 1'000'000'000).value_or(options.match_nodes);
  if (const auto megabytes = arguments.count("--keep", 1, 1'000'000'000)) {
    options.most_bytes = *megabytes << 20;
  }
  if (const auto tasks = arguments.integer("--slurm", 1, 100'000)) {
    options.slurm = {*tasks, std::filesystem::read_symlink("/proc/self/exe")};
  }
  options.seed = read_seed(arguments);
  options.threads = read_threads(arguments);
  return options;
}

ExitStatus run_loop_command(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  LoopOptions options = read_loop_options(arguments);
  options.stop = interrupt.flag();

  // Each stage has its own, which estimates the time left from its start.
  std::optional<Progress> progress;
  std::string stage;
  const auto on_progress = [&](std::string_view what, std::uint64_t done, std::uint64_t total) {
    if (what != std::exchange(stage, what)) progress.emplace(console);
    progress->show(what, done, total);
  };
  const auto on_generation = [&](const Generation& generation) {
    if (progress) progress->clear();
    console.print_line(fmt::format(
        "Generation {}: {} scores {:.1f}% of {} games, and is {}promoted. {:+.0f} Elo in {:.2f} "
        "core-hours.",
        generation.number, generation.network, 100 * generation.score, generation.games,
        generation.promoted ? "" : "not ", generation.elo, generation.core_hours));
  };
  const LoopHistory history = run_loop(options, {on_progress, on_generation});
  progress.reset();
  console.print_line(fmt::format("The best network, {} of generation {}, is {}",
                                 history.best().network, history.best().number,
                                 printable((options.folder / "best.net").string())));
  return ExitStatus::kDone;
}

}  // namespace

Command loop_command() {
  return {
      "loop",
      "Play, train, match and promote networks, over and over\n"
      "Stop or kill it at any time: the same command goes on from there. FOLDER gets best.net, "
      "and\n"
      "progress.tsv and progress.svg, which show Elo against core-hours.",
      joined(
          {{operand("FOLDER", "Where the loop keeps its games and networks").required(),
            option("--hours", "H", "Stop after this long (default: never)"),
            option("--generations", "N", "Stop once the folder has this many"),
            option("--from", "FILE", "What a new folder starts from: a network, default or prior"),
            option("--slurm", "TASKS", "Send self-play and matches to Slurm, as so many tasks"),
            option("--keep", "MB", "The most games to keep, in MiB (default 500)"),
            option("--reuse", "X", "Samples to learn from for each new position (default 5)"),
            option("--rate", "R", "The highest learning rate (default 0.0015)"),
            option("--horizon", "H", "0 learns search scores, 1 game results (default 0.7)"),
            option("--match-games", "N", "Games of a generation's match (default 400)"),
            option("--match-nodes", "N", "Nodes a move in them (default 2000)")},
           recipe_options(loop_selfplay()),
           shape_options(),
           run_options()}),
      run_loop_command};
}

}  // namespace fivefold::lab
