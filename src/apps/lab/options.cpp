#include "labcli/options.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/parallel.h"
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

Option mix_option() {
  return option("--mix", "LIST", "Several variants with shares: freestyle:15:3,renju:15:1");
}

std::optional<std::vector<Variant>> read_mix(const Arguments& arguments) {
  const std::optional<std::string> mix = arguments.text("--mix");
  if (!arguments.has("--rule") && !arguments.has("--size")) {
    return mix ? std::optional(parse_mix(*mix)) : std::nullopt;
  }
  if (mix) throw InputError("--mix names the rules and sizes itself: leave out --rule and --size");
  return std::vector{read_variant(arguments)};
}

Options recipe_options(const SelfplayOptions& defaults) {
  const auto with = [](const char* name, const char* value, const char* help, auto usual) {
    return option(name, value, usual > 0 ? fmt::format("{} (default {})", help, usual) : help);
  };
  return joined(
      {{with("--games", "N", "How many games to play, over all shards", defaults.games),
        with("--nodes", "N", "The soft limit for a move", defaults.nodes),
        with("--early-nodes", "N", "Another limit for a game's first six moves",
             defaults.early_nodes.value_or(0)),
        with("--surprise-nodes", "N", "Another limit where the search surprises the network",
             defaults.surprise_nodes.value_or(0)),
        with("--runners-up", "N", "Also store up to N moves nearly as good as the best",
             defaults.runners_up),
        with("--side-moves", "N", "Also search and store N other likely moves, good or bad",
             defaults.side_moves),
        with("--central", "P", "The share of games from the 26 openings of Renju",
             defaults.central),
        with("--moves", "N", "Cut a game short after this many, to play more openings",
             defaults.most_moves.value_or(0)),
        with("--explore", "P", "The share of moves drawn from the policy", defaults.exploration),
        mix_option()},
       variant_options()});
}

SelfplayOptions read_recipe(const Arguments& arguments, SelfplayOptions options) {
  const auto read_limit = [&](const char* name, std::optional<std::uint64_t>& limit) {
    if (arguments.has(name)) limit = arguments.count(name, 1, 1'000'000'000);
  };
  options.mix = read_mix(arguments).value_or(options.mix);
  options.games = arguments.count("--games", 1).value_or(options.games);
  options.nodes = arguments.count("--nodes", 1, 1'000'000'000).value_or(options.nodes);
  read_limit("--early-nodes", options.early_nodes);
  read_limit("--surprise-nodes", options.surprise_nodes);
  if (arguments.has("--moves")) options.most_moves = arguments.count("--moves", 1);
  options.runners_up = arguments.integer("--runners-up", 0, 15).value_or(options.runners_up);
  options.side_moves = arguments.integer("--side-moves", 0, 15).value_or(options.side_moves);
  options.central = arguments.real("--central", 0, 1).value_or(options.central);
  options.exploration = arguments.real("--explore", 0, 1).value_or(options.exploration);
  return options;
}

Option model_option() {
  return option("--net", "FILE", "A network file, or default, pattern or prior (untrained)");
}

std::shared_ptr<const Model> read_model(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--net");
  return path ? load_model(*path) : default_model();
}

Options shape_options() {
  return {option("--width", "N", "Channels for each colour: 16, 32 or 64"),
          option("--heard", "N", "Further channels that hear other points: 0, 16 or 32"),
          option("--reach", "N", "How far along a line they hear: 1 to 4"),
          flag("--directed", "Let a point tell each of its lines something else"),
          option("--hearing", "HEADS", "Which heads use the heard channels: policy or both"),
          option("--hidden", "N", "Units in each layer of the head: 32 or 64")};
}

ShapeChanges read_shape(const Arguments& arguments) {
  const std::optional<std::string> hearing = arguments.text("--hearing");
  if (hearing && hearing != "policy" && hearing != "both") {
    throw InputError(fmt::format("--hearing must be policy or both, not '{}'", *hearing));
  }
  const auto size = [&](const char* name) { return arguments.integer(name, 0, 1024); };
  return {size("--width"),
          size("--heard"),
          size("--reach"),
          arguments.has("--directed") ? std::optional(true) : std::nullopt,
          hearing ? std::optional(hearing == "policy") : std::nullopt,
          size("--hidden")};
}

Option data_operand() {
  return operand("DATA", "Files of games, or folders of them").required().repeated();
}

Option shard_option() { return option("--shard", "I/N", "Play only part I of N, from 1"); }

Options run_options() {
  return {option("--threads", "N", "Threads to work on (default: one a core)"),
          option("--seed", "N", "Decides all that is random (default 1)")};
}

int read_threads(const Arguments& arguments) {
  return arguments.integer("--threads", 1, 1024).value_or(core_count());
}

std::uint64_t read_seed(const Arguments& arguments) {
  return arguments.count("--seed").value_or(1);
}

}  // namespace fivefold::lab
