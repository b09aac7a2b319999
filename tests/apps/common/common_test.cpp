#include <gtest/gtest.h>

#include <csignal>

#include "base/version.h"
#include "common/drawing.h"
#include "common/interrupt.h"
#include "common/progress.h"
#include "eval/model.h"
#include "eval/simd.h"
#include "support/positions.h"
#include "support/run.h"

namespace fivefold {
namespace {

ExitStatus echo(const Arguments& arguments, const Console& console) {
  std::string text = std::to_string(arguments.integer("--count", -3, 9).value_or(1));
  if (const auto seconds = arguments.seconds("--time")) text += " " + duration_text(*seconds);
  for (const std::string& word : arguments.list("WORD")) text += " <" + word + ">";
  console.print(text);
  return arguments.has("--fail") ? ExitStatus::kCheckFailed : ExitStatus::kDone;
}

RunResult run(std::vector<std::string> words) {
  const Command command{"echo",
                        "Repeat words",
                        {operand("WORD", "Any").repeated(), option("--count", "N", "How many"),
                         option("--time", "S", "How long"), flag("--fail", "Fail")},
                        echo};
  return run_words({"tool", "A tool.", {command}}, std::move(words));
}

TEST(Program, OptionsAndOperandsComeInAnyOrder) {
  EXPECT_EQ(run({"echo", "a", "--count", "-2", "echo", "--time=0.5", "b c"}).out,
            "-2 0.50 s <a> <echo> <b c>");
  EXPECT_EQ(run({"echo"}).out, "1");
}

TEST(Program, ReturnsTheCommandsStatus) {
  EXPECT_EQ(run({"echo"}).status, 0);
  EXPECT_EQ(run({"echo", "--fail"}).status, 1);
}

TEST(Program, BadUsageIsStatusTwoWithNothingOnStandardOutput) {
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{},
                                             {"shout"},
                                             {"echo", "--loud"},
                                             {"echo", "--count"},
                                             {"echo", "--count=1", "--count=2"}}) {
    const RunResult outcome = run(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(contains(outcome.err, "--help")) << outcome.err;
  }
}

TEST(Program, NumbersAreStrict) {
  for (const std::string text : {"10", "-4", "1.5", "2x", "0x2", "99999999999999999999"}) {
    EXPECT_EQ(run({"echo", "--count", text}).err,
              "tool: --count: '" + text + "' is not a whole number from -3 to 9\n");
  }
  for (const std::string text : {"0", "-1", "nan", "inf", "1s", "1e300"}) {
    EXPECT_EQ(run({"echo", "--time", text}).status, 2) << text;
  }
}

TEST(Program, PrintsHelpAndVersion) {
  EXPECT_TRUE(contains(run({"--help"}).out, "  echo                Repeat words\n"));
  EXPECT_TRUE(contains(run({"echo", "-h"}).out, "Usage: tool echo [WORD...] [OPTIONS]"));
  EXPECT_EQ(run({"help", "echo"}).out, run({"echo", "--help"}).out);
  EXPECT_EQ(run({"--version"}).out, "tool " + std::string(version()) +
                                        "\nNetwork: " + default_model()->name() +
                                        "\nSIMD:    " + simd_target() + "\n");
}

TEST(Program, ItsManPageKeepsHelpAsText) {
  const Command command{"x", ".dot\n'tick", {option("--a-b", "N", "back\\slash")}, echo};
  const std::string page = run_words({"tool", "A tool.", {command}}, {"--man"}).out;
  EXPECT_TRUE(contains(page, "\n\\&.dot")) << page;
  EXPECT_TRUE(contains(page, "\n\\(aqtick")) << page;
  EXPECT_TRUE(contains(page, ".TP\n.B \\-\\-a\\-b N\nback\\eslash\n")) << page;
}

TEST(Program, CompletesForThreeShells) {
  EXPECT_TRUE(contains(run({"--completion", "bash"}).out, "--count --time --fail --help"));
  EXPECT_TRUE(contains(run({"--completion", "zsh"}).out, "'--count[How many]:N:'"));
  EXPECT_TRUE(contains(run({"--completion", "fish"}).out, "-l count -d 'How many' -x"));
  EXPECT_EQ(run({"--completion", "csh"}).err,
            "tool: --completion: 'csh' is not bash, zsh or fish\n");
}

TEST(Program, ErrorsCarryNoControlCharacters) {
  EXPECT_TRUE(contains(run({"a\x1b[2J\nb"}).err, "'a?[2J b' is not a command"));
}

TEST(Drawing, ShowsStonesMarksAndTheLastMove) {
  const Position position = played("a1 e2", Rule::kFreestyle, {5, 5});
  EXPECT_EQ(draw_board(position, false, {{{2, 4}, {"!", Ink::kRed}}}),
            "    a b c d e\n"
            " 5  . . ! . .  5\n"
            " 4  . . . . .  4\n"
            " 3  . . . . .  3\n"
            " 2  . . . .(O) 2\n"
            " 1  X . . . .  1\n"
            "    a b c d e\n");
  EXPECT_TRUE(contains(draw_board(position, false, {{{1, 0}, {"106"}}}), " 1    X 106   .   ."));
  EXPECT_TRUE(contains(draw_board(position, true), "\x1b["));
}

TEST(Interrupt, RaisesAFlagForThisPieceOfWorkOnly) {
  {
    const Interrupt interrupt;
    EXPECT_FALSE(interrupt.raised());
    std::raise(SIGINT);
    EXPECT_TRUE(*interrupt.flag());
  }
  EXPECT_FALSE(Interrupt().raised());
}

}  // namespace
}  // namespace fivefold
