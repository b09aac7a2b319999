#include <fmt/core.h>

#include "common/interrupt.h"
#include "common/progress.h"
#include "lab/fields.h"
#include "lab/match/spsa.h"
#include "labcli/commands.h"
#include "labcli/match_options.h"

namespace fivefold::lab {
namespace {

std::vector<Tunable> parse_tuned(std::string_view names) {
  if (names.empty()) return {all_tunables().begin(), all_tunables().end()};
  std::vector<Tunable> tuned;
  while (!names.empty()) tuned.push_back(find_tunable(take_field(names, ',')));
  return tuned;
}

// In the form that `match` takes as a player.
std::string as_settings(const std::vector<Tunable>& tuned, const Tunables& values) {
  std::string text;
  for (const Tunable& tunable : tuned) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ",", tunable.name, values.*tunable.member);
  }
  return text;
}

ExitStatus run_tune(const Arguments& arguments, const Console& console) {
  const Interrupt interrupt;
  TuneOptions options{read_match_options(arguments),
                      parse_search_settings(arguments.text("--from").value_or("default")),
                      parse_tuned(arguments.text("--only").value_or(""))};
  options.match.stop = interrupt.flag();
  options.rate = arguments.real("--rate", 0, 1).value_or(options.rate);

  Progress progress(console);
  const Tunables tuned = tune(options, [&](int pairs, const Tunables& now) {
    constexpr int kPairsPerReport = 250;
    progress.show("pairs", pairs, options.match.pairs);
    if (pairs % kPairsPerReport != 0 || pairs == options.match.pairs) return;
    progress.clear();
    console.print_line(as_settings(options.tuned, now));
  });
  progress.clear();
  console.print_line(as_settings(options.tuned, tuned));
  return ExitStatus::kDone;
}

}  // namespace

Command tune_command() {
  return {"tune",
          "Tune the search's parameters by SPSA\n"
          "It prints the values now and then, and at the end; confirm them with 'match'.",
          joined({{option("--from", "SETTINGS", "Where to start, as a player of 'match'"),
                   option("--only", "NAMES", "The parameters to tune, parted by commas"),
                   option("--rate", "R", "The step, as a share of a range (default 0.003)")},
                  match_options()}),
          run_tune};
}

}  // namespace fivefold::lab
