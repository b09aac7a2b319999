#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/searches.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/proof_file.h"
#include "common/drawing.h"
#include "common/interrupt.h"
#include "common/progress.h"
#include "common/shard_option.h"
#include "game/notation.h"

namespace fivefold {
namespace {

void print(const Proof& proof, const Verification& verification, Shard shard,
           const Console& console) {
  Position position =
      verification.lemma ? proof.lemmas[*verification.lemma].position : proof.position;
  for (const Point move : verification.line) position.play(move);
  console.print_line(draw_board(position, console.color));
  if (verification.valid) {
    const std::string claim =
        fmt::format("{} wins this {} position with {} to move", side_name(proof.winner),
                    to_string(position.rule()), side_name(position.turn()));
    console.print_line(fmt::format(
        "{}{} ({}{} nodes, checked in {} steps).",
        shard.count == 1
            ? "Valid: "
            : fmt::format("Shard {} of {} holds. If the others do too, ", shard.index, shard.count),
        claim, proof.lemmas.empty() ? "" : count_text(proof.lemmas.size()) + " lemmas, ",
        count_text(proof.nodes.size()), count_text(verification.steps)));
    return;
  }
  const std::string place =
      verification.line.empty() ? "at the start" : "after " + to_string(verification.line);
  console.print_line(
      fmt::format("Refused {}{}: {}.",
                  verification.lemma ? fmt::format("in lemma {}, ", *verification.lemma) : "",
                  place, verification.reason));
  if (verification.is_over_limit)
    console.print_line("It may still hold: --max-steps raises the limit.");
}

ExitStatus run_verify(const Arguments& arguments, const Console& console) {
  const api::Budget budget{.nodes = arguments.count("--max-steps", 1)};
  VerifyOptions options;
  options.threads =
      arguments.integer("--threads", 1, Resources::kMaxThreads).value_or(core_count());
  options.shard = read_shard(arguments);
  const Proof proof = read_proof_file(arguments.text("FILE").value_or(""));

  const Interrupt interrupt;
  Progress progress(console);
  options.on_part = [&](std::size_t done, std::size_t parts) {
    if (parts > 1) progress.show("lemmas", done, parts);
  };
  const auto on_progress = [&](std::uint64_t steps) {
    if (proof.lemmas.empty()) progress.show(fmt::format("verifying: {} steps", count_text(steps)));
  };
  const Verification verification =
      api::verify(proof, budget, interrupt.flag(), on_progress, options);
  progress.clear();

  if (arguments.has("--json")) {
    Json document = to_json(proof, verification);
    document["shard"] = fmt::format("{}/{}", options.shard.index, options.shard.count);
    console.print_json(document);
  } else {
    print(proof, verification, options.shard, console);
  }
  return verification.valid ? ExitStatus::kDone : ExitStatus::kCheckFailed;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "Check a proof against the rules alone\n"
          "The exit status is 0 only if the proof holds.",
          {operand("FILE", "A proof, as 'fivefold solve --proof' writes it").required(),
           option("--max-steps", "N",
                  fmt::format("Refuse a proof if its root or a lemma needs more steps (default {})",
                              count_text(VerifyOptions().max_steps))),
           option("--threads", "N", "Lemmas to check at once (default: one for each core)"),
           option("--shard", "I/N", "Check only the Ith of N parts of the lemmas"), json_flag()},
          run_verify};
}

}  // namespace fivefold
