#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "common/interrupt.h"
#include "common/position_options.h"
#include "common/progress.h"
#include "lab/fields.h"
#include "lab/match/child_process.h"
#include "lab/match/match_record.h"
#include "lab/match/protocol_player.h"
#include "lab/match/search_player.h"
#include "labcli/commands.h"
#include "labcli/match_options.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

using Names = std::array<std::string, 2>;

PlayerFactory parse_player(const std::string& text, const std::atomic<bool>* stop) {
  constexpr std::string_view kCommand = "cmd=";
  if (text.starts_with(kCommand)) {
    const ProtocolEngine engine{.command = split_command(text.substr(kCommand.size())),
                                .stop = stop};
    return [engine] { return make_protocol_player(engine); };
  }
  return [settings = parse_search_settings(text)] { return make_search_player(settings); };
}

Sprt parse_sprt(std::string_view text) {
  const int low = parse_field(take_field(text, ','), "the first Elo of --sprt", -1000, 999);
  const int high = parse_field(text, "the second Elo of --sprt", low + 1, 1000);
  return {static_cast<double>(low), static_cast<double>(high)};
}

void give_odds(Budget& budget, double odds) {
  if (budget.move_seconds) *budget.move_seconds *= odds;
  if (budget.clock_seconds) *budget.clock_seconds *= odds;
  if (budget.nodes)
    budget.nodes = static_cast<std::uint64_t>(static_cast<double>(*budget.nodes) * odds);
}

std::string standing(const PairResults& pairs) {
  return fmt::format("{:.1f}% of {} games, {:+.0f} Elo ({:+.0f} to {:+.0f})", 100 * pairs.score(),
                     2 * pairs.pairs(), elo_of(pairs.score()),
                     elo_of(pairs.score() - pairs.margin()),
                     elo_of(pairs.score() + pairs.margin()));
}

void print_summary(const MatchResult& result, const MatchOptions& options, const Names& names,
                   const Console& console) {
  std::array<int, 3> outcomes{};
  std::array<double, 2> seconds{};
  std::array<int, 2> moves{};
  for (const MatchGame& game : result.games) {
    ++outcomes[game.half_points()];
    for (int seat = 0; seat < 2; ++seat) {
      seconds[seat] += game.seconds[seat];
      moves[seat] += game.moves[seat];
    }
    if (game.forfeit.empty()) continue;
    console.print_line(
        printable("Forfeit: " + names[game.half_points() / 2] + ": " + game.forfeit));
  }
  const auto pace = [&](int seat) { return 1000 * seconds[seat] / std::max(moves[seat], 1); };
  console.print_line(printable(names[0] + " against " + names[1] + ": " + standing(result.pairs)));
  console.print_line(fmt::format("{} won, {} drawn, {} lost; {:.1f} ms a move against {:.1f}",
                                 outcomes[2], outcomes[1], outcomes[0], pace(0), pace(1)));
  if (const std::optional<Sprt>& sprt = options.sprt) {
    const std::optional<bool> passed = result.sprt_verdict;
    console.print_line(fmt::format(
        "SPRT of {} against {} Elo: {} (ratio {:.2f}, bounds ±{:.2f})", sprt->low, sprt->high,
        !passed   ? "undecided"
        : *passed ? "passed"
                  : "failed",
        result.pairs.log_likelihood_ratio(sprt->low, sprt->high), Sprt::kBound));
  }
}

// All that decides the games of a pair, so that files of different matches never mix.
std::string match_settings(const Arguments& arguments, const Names& names) {
  std::string settings = names[0] + " against " + names[1];
  for (const char* name : {"--rule", "--size", "--time", "--clock", "--nodes", "--odds",
                           "--openings", "--seed", "--mix", "--opening", "--draw-after"}) {
    if (const auto value = arguments.text(name)) settings += fmt::format(" {} {}", name, *value);
  }
  return settings;
}

void read_opening_rule(const Arguments& arguments, const Names& names, MatchOptions& options) {
  MatchRules& rules = options.rules;
  rules.opening_rule = parse_opening_rule(arguments.text("--opening").value_or("free"));
  if (rules.opening_rule.is_free()) return;
  if (!options.openings.empty()) throw InputError("give --opening or --openings, not both");
  if (names[0].starts_with("cmd=") || names[1].starts_with("cmd=")) {
    throw InputError("only this program's own search can play under --opening");
  }
  if (!arguments.has("--rule")) rules.variant.rule = usual_rule(rules.opening_rule);
}

ExitStatus run_match(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  MatchOptions options = read_match_options(arguments);
  options.stop = interrupt.flag();
  if (arguments.has("--mix")) {
    if (!options.openings.empty())
      throw InputError("--openings are for one variant, not for --mix");
    options.mix = read_mix(arguments).value();
  }
  give_odds(options.rules.budgets[1], arguments.real("--odds", 0.001, 1000).value_or(1));
  if (const auto sprt = arguments.text("--sprt")) options.sprt = parse_sprt(*sprt);
  const Names names{arguments.text("FIRST").value_or(""), arguments.text("SECOND").value_or("")};
  read_opening_rule(arguments, names, options);
  const std::array factories{parse_player(names[0], options.stop),
                             parse_player(names[1], options.stop)};
  const std::optional<std::string> out = arguments.text("--out");

  MatchRecord record(match_settings(arguments, names));
  const bool is_shard = arguments.has("--shard");
  const Shard shard = read_shard(arguments);
  if (is_shard && (!out || options.sprt))
    throw InputError("--shard needs --out, and cannot take --sprt");
  if (is_shard && std::filesystem::exists(*out)) record.read(*out);
  options.is_left_out = [shard, earlier = record](int pair) {
    return !shard.holds(pair) || earlier.has(pair);
  };
  const int earlier_pairs = record.results().pairs();

  Progress progress(console);
  std::size_t next_save = 0;
  const MatchResult result = play_match(options, factories, [&](int pair, const MatchResult& now) {
    progress.show(standing(now.pairs) + ", pairs", earlier_pairs + now.pairs.pairs(),
                  shard.share_of(options.pairs));
    if (!out) return;
    record.add(pair, std::span(now.games).last<2>(), names);
    // Often enough that a kill loses little, and a bad path shows at once.
    if (now.games.size() < next_save) return;
    record.write(*out);
    next_save = now.games.size() + now.games.size() / 20;
  });
  progress.clear();
  if (earlier_pairs > 0)
    console.print_line(
        fmt::format("{} held {} games already.", printable(*out), 2 * earlier_pairs));
  if (!result.games.empty()) {
    print_summary(result, options, names, console);
    if (out) record.write(*out);
  }
  return options.sprt && result.sprt_verdict != true ? ExitStatus::kCheckFailed : ExitStatus::kDone;
}

ExitStatus run_merge(const Arguments& arguments, const Console& console) {
  MatchRecord record;
  for (const std::string& path : arguments.list("FILE")) record.read(path);
  if (const auto out = arguments.text("--out")) record.write(*out);
  console.print_line(printable(record.settings() + ": " + standing(record.results())));
  return ExitStatus::kDone;
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Add up the shards of a match, counting each pair of games once",
          {operand("FILE", "What 'match --shard' saved").required().repeated(),
           option("--out", "FILE", "Save all the games as SGF")},
          run_merge};
}

Command match_command() {
  return {"match",
          "Play two engines against each other, and estimate their Elo difference\n"
          "A player is 'default' or this program's search with other settings, such as\n"
          "net=new.net,threads=2,vcf_fours=10, or any Gomocup-protocol engine, such as\n"
          "'cmd=build/pbrain-fivefold --level 5'. With choices=random, it acts at random in an "
          "opening.",
          joined({{operand("FIRST", "The player whose score is reported").required(),
                   operand("SECOND", "Its opponent").required(),
                   option("--odds", "X", "Give SECOND this many times the time or nodes"),
                   option("--sprt", "LOW,HIGH", "Stop once one of two Elo differences is likely"),
                   option("--out", "FILE",
                          "Save the games as SGF; a shard goes on where the file ends"),
                   shard_option(), mix_option(), opening_option()},
                  match_options()}),
          run_match};
}

}  // namespace fivefold::lab
