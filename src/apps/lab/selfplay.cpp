#include "lab/selfplay.h"

#include <fmt/core.h>

#include "common/interrupt.h"
#include "common/progress.h"
#include "game/error.h"
#include "game/notation.h"
#include "labcli/commands.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

std::vector<Variant> read_mix(const Arguments& arguments) {
  const std::optional<std::string> mix = arguments.text("--mix");
  if (!mix) return {read_variant(arguments)};
  if (arguments.has("--rule") || arguments.has("--size")) {
    throw InputError("--mix names the rules and sizes itself: leave out --rule and --size");
  }
  return parse_mix(*mix);
}

ExitStatus run_selfplay_command(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  SelfplayOptions options;
  options.mix = read_mix(arguments);
  options.games = arguments.count("--games", 1).value_or(options.games);
  options.nodes = arguments.count("--nodes", 1, 1'000'000'000).value_or(options.nodes);
  options.early_nodes = arguments.count("--early-nodes", 1, 1'000'000'000);
  options.most_moves = arguments.count("--moves", 1);
  options.exploration = arguments.real("--explore", 0, 1).value_or(options.exploration);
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

std::string summary_of(GameFileReader& reader) {
  std::uint64_t games = 0;
  std::uint64_t positions = 0;
  std::uint64_t cut_short = 0;
  std::array<std::uint64_t, 3> results{};
  while (const std::optional<TrainingGame> game = reader.next()) {
    ++games;
    positions += game->moves.size();
    ++(game->cut_short ? cut_short : results[static_cast<int>(game->result)]);
  }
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
      console.print_line(printable(path.string() + ": " + summary_of(reader)));
    } else {
      print_games(reader, variant, wanted, console);
    }
  }
  return ExitStatus::kDone;
}

}  // namespace

Command selfplay_command() {
  return {
      "selfplay",
      "Play games against itself, as training data\n"
      "Stop it at any time: the same command goes on where the file ends.",
      joined({{option("--out", "FILE", "The file of games, such as first.games").required(),
               option("--games", "N", "How many, over all shards (default 1000)"),
               option("--nodes", "N", "The soft limit for a move (default 1000)"),
               option("--early-nodes", "N", "Another limit for a game's first six moves"),
               option("--moves", "N", "Cut a game short after this many, to play more openings"),
               option("--explore", "P", "The share of moves drawn from the policy (default 0.05)"),
               option("--mix", "LIST", "Several variants with shares: freestyle:15:3,renju:15:1"),
               shard_option(), model_option()},
              variant_options(),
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
