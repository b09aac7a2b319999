#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/searches.h"
#include "base/error.h"
#include "base/files.h"
#include "cli/commands.h"
#include "common/drawing.h"
#include "common/interrupt.h"
#include "common/progress.h"
#include "game/notation.h"

namespace fivefold {
namespace {

Proof load(const std::string& file) {
  const std::string text = read_file(file);
  try {
    return read_proof(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file, error.what()));
  }
}

void print(const Proof& proof, std::uint64_t max_steps, const Verification& verification,
           const Console& console) {
  Position position = proof.position;
  for (const Point move : verification.line) position.play(move);
  console.print_line(draw_board(position, console.color));
  if (verification.valid) {
    console.print_line(fmt::format(
        "Valid: {} wins this {} position with {} to move ({} nodes, checked in {} steps).",
        side_name(proof.winner), to_string(position.rule()), side_name(position.turn()),
        count_text(proof.nodes.size()), count_text(verification.steps)));
    return;
  }
  const std::string place =
      verification.line.empty() ? "at the start" : "after " + to_string(verification.line);
  console.print_line(fmt::format("Refused {}: {}.", place, verification.reason));
  if (verification.steps > max_steps) {
    console.print_line("It may still hold: --max-steps raises the limit.");
  }
}

ExitStatus run_verify(const Arguments& arguments, const Console& console) {
  const std::uint64_t max_steps =
      arguments.count("--max-steps", 1).value_or(VerifyOptions().max_steps);
  const Proof proof = load(arguments.text("FILE").value_or(""));

  const Interrupt interrupt;
  Progress progress(console);
  const auto on_progress = [&](std::uint64_t steps) {
    progress.show(fmt::format("verifying: {} steps", count_text(steps)));
  };
  const Verification verification =
      api::verify(proof, {.nodes = max_steps}, interrupt.flag(), on_progress);
  progress.clear();

  if (arguments.has("--json")) {
    console.print_json(to_json(proof, verification));
  } else {
    print(proof, max_steps, verification, console);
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
                  fmt::format("Refuse a proof whose check needs more steps (default {})",
                              count_text(VerifyOptions().max_steps))),
           json_flag()},
          run_verify};
}

}  // namespace fivefold
