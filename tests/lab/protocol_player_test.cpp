#include "lab/match/protocol_player.h"

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "lab/match/child_process.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold::lab {
namespace {

using Words = std::vector<std::string>;

const Budget kBudget{0.01, std::nullopt, std::nullopt};

// An engine in the shell's language: `cases` come before a plain answer to START.
ProtocolEngine mock(const std::string& cases) {
  return {{"sh", "-c",
           "while read -r word rest; do case $word in " + cases +
               " START) echo OK;; END) exit;; esac; done"},
          20,
          20};
}

std::string first_move(Player& player) {
  try {
    player.start_game({}, kBudget);
    return to_string(player.choose_move(played("h8"), kBudget));
  } catch (const Forfeit& forfeit) {
    return forfeit.what();
  }
}

std::string first_move(const ProtocolEngine& engine) {
  return first_move(*make_protocol_player(engine));
}

TEST(SplitCommand, KnowsQuotesAndNothingElse) {
  EXPECT_EQ(split_command(" a  'b c'd \"it's\" '' $x;*"), (Words{"a", "b cd", "it's", "", "$x;*"}));
  EXPECT_EQ(error_of([] { return split_command(" "); }), "the command is empty");
  EXPECT_EQ(error_of([] { return split_command("a 'b"); }),
            "the command a 'b has an unclosed quote");
}

TEST(ProtocolPlayer, AMissingProgramIsBadInput) {
  EXPECT_EQ(error_of([] { return make_protocol_player({{"./no-such-engine"}}); }),
            "'./no-such-engine' cannot be run: No such file or directory");
}

TEST(ProtocolPlayer, SendsSettingsThenTheBoardThenTurns) {
  // Moves only if it was told exactly this.
  const auto player = make_protocol_player(
      mock("RECTSTART) echo OK;; INFO) info=$info/$rest;; *,*) stones=$stones/$word;;"
           "DONE) case $info:$stones in '/rule 4/'*'/timeout_turn 250/timeout_match 9000"
           "/time_left 9000:/7,7,2/8,8,1/0,1,2') echo 2,3;; *) echo $stones$info;; esac;;"
           "TURN) echo $rest | tr 4 5;;"));
  const Variant variant{Rule::kRenju, {20, 10}};
  const Budget budget{0.25, 9, std::nullopt};
  player->start_game(variant, budget);
  EXPECT_EQ(to_string(player->choose_move(played("h8 i9 a2"), budget)), "c4");
  EXPECT_EQ(to_string(player->choose_move(played("h8 i9 a2 c4 e1"), budget)), "f1");
}

TEST(ProtocolPlayer, SkipsBannersAndMessages) {
  EXPECT_EQ(
      first_move(mock(R"(ABOUT) echo Welcome;; DONE) printf 'MESSAGE a\n\nDEBUG b\n1, 2\r\n';;)")),
      "b3");
}

TEST(ProtocolPlayer, ToleratesAnEngineThatDropsACommandAfterItsMove) {
  const auto player =
      make_protocol_player(mock("ABOUT) echo name=deaf;; DONE|TURN) echo 1,1; read -r _; "
                                "read -r word _; [ $word = START ] && echo OK;"
                                "[ $word = ABOUT ] && echo name=deaf;;"));
  EXPECT_EQ(first_move(*player), "b2");
  EXPECT_EQ(to_string(player->choose_move(played("h8 b2 c3"), kBudget)), "b2");
  EXPECT_EQ(first_move(*player), "b2");
}

TEST(ProtocolPlayer, ToleratesAnEngineThatDropsHalfOfStart) {
  EXPECT_EQ(first_move(mock("START) ${said-echo ERROR Unknown command: 15}; said='echo OK';;"
                            "DONE) echo 1,1;;")),
            "b2");
}

TEST(ProtocolPlayer, EveryFailureIsAForfeitWithItsCause) {
  EXPECT_EQ(first_move(ProtocolEngine{{"true"}}), "crashed or quit without an answer to START 15");
  EXPECT_EQ(first_move(mock("START) echo ERROR size;;")),
            "sent 'ERROR size' instead of an answer to START 15");
  EXPECT_EQ(first_move(mock("DONE) exit 1;;")), "crashed or quit without a move");
  EXPECT_EQ(first_move(mock("DONE) echo 7,7,7;;")), "sent '7,7,7' instead of a move");
  EXPECT_EQ(first_move(mock("DONE) yes | tr -d '\\n';;")),
            "sent '" + std::string(80, 'y') + "' instead of a move");
  for (const char* hang : {"DONE) sleep 600;;", "DONE) yes MESSAGE;;"}) {
    ProtocolEngine engine = mock(hang);
    engine.late_seconds = 0.05;
    EXPECT_EQ(first_move(engine), "ran out of time without a move");
  }
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a child is left";
}

TEST(ProtocolPlayer, TheGameAfterAForfeitGetsANewProcess) {
  const auto player = make_protocol_player(mock("DONE) echo 1,1; exit;;"));
  EXPECT_EQ(first_move(*player), "b2");
  EXPECT_THROW(player->choose_move(played("h8 b2 c3"), kBudget), Forfeit);
  EXPECT_EQ(first_move(*player), "b2");
}

}  // namespace
}  // namespace fivefold::lab
