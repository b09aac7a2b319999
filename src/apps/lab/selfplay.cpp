#include "lab/selfplay/selfplay.h"

#include <fmt/core.h>

#include "common/interrupt.h"
#include "common/progress.h"
#include "game/notation.h"
#include "labcli/commands.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

ExitStatus run_selfplay_command(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  SelfplayOptions options = read_recipe(arguments, {});
  options.seed = read_seed(arguments);
  options.shard = read_shard(arguments);
  options.threads = read_threads(arguments);
  options.stop = interrupt.flag();
  const std::string path = arguments.text("--out").value_or("");

  Progress progress(console);
  const SelfplayProgress made =
      run_selfplay(read_model(arguments), options, path, [&](const SelfplayProgress& now) {
        progress.show(count_text(now.positions) + " positions, games", now.games, now.games_wanted);
      });
  progress.clear();
  console.print_line(fmt::format("Added {} games with {} positions to {}", made.games,
                                 made.positions, printable(path)));
  return ExitStatus::kDone;
}

// Prints a file's games of one variant, while `wanted` lasts.
void print_games(GameFileReader& reader, Variant variant, std::uint64_t& wanted,
                 const Console& console) {
  for (std::optional<TrainingGame> game; wanted > 0 && (game = reader.next());) {
    if (game->variant != variant) continue;
    std::vector<Point> moves = game->opening;
    for (const SearchedMove& move : game->moves) moves.push_back(move.played);
    console.print_line(to_string(moves));
    --wanted;
  }
}

std::string summary_of(const std::filesystem::path& path, const GameFileReader& reader) {
  const auto [games, positions, cut_short, results] = count_games(path);
  const std::string rest = cut_short > 0 ? fmt::format(", {} cut short", cut_short) : "";
  return fmt::format("{} games ({} won by Black, {} by White, {} drawn{}), {} positions, from {}",
                     games, results[0], results[1], results[2], rest, positions, reader.origin());
}

ExitStatus run_export(const Arguments& arguments, const Console& console) {
  const Variant variant = read_variant(arguments);
  std::uint64_t wanted = arguments.count("--games", 1).value_or(UINT64_MAX);
  for (const std::filesystem::path& path : find_game_files(arguments.list("DATA"))) {
    GameFileReader reader(path);
    if (arguments.has("--summary")) {
      console.print_line(printable(path.string() + ": " + summary_of(path, reader)));
    } else {
      print_games(reader, variant, wanted, console);
    }
  }
  return ExitStatus::kDone;
}

}  // namespace

Command selfplay_command() {
  return {"selfplay",
          "Play games against itself, as training data\n"
          "Stop it at any time: the same command goes on where the file ends.",
          joined({{option("--out", "FILE", "The file of games, such as first.games").required(),
                   shard_option(), model_option()},
                  recipe_options({}),
                  run_options()}),
          run_selfplay_command};
}

Command export_command() {
  return {"export", "Print the self-play games of one rule and size, one a line",
          joined({{data_operand(), option("--games", "N", "At most this many"),
                   flag("--summary", "Count what each file holds instead")},
                  variant_options()}),
          run_export};
}

}  // namespace fivefold::lab
