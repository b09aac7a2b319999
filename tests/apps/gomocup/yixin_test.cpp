#include <gtest/gtest.h>

#include <sstream>

#include "gomocup/loop.h"
#include "gomocup/session.h"
#include "support/run.h"
#include "support/scratch.h"

namespace fivefold {
namespace {

class YixinBoard : public testing::Test {
 protected:
  YixinBoard() {
    say("yxshowinfo\nSTART 15\nINFO max_node 3000\nINFO timeout_turn 100000\nINFO rule "
        "2\nyxsetdatabase\n" +
        folder_ / "my book.db");
  }

  std::string say(const std::string& lines) {
    heard_.clear();
    std::istringstream input(lines);
    while (const std::optional<std::string> line = read_line(input)) {
      if (const std::optional<Request> request = reader_.take(*line)) session_.handle(*request);
    }
    return heard_;
  }

  ScratchFolder folder_;
  std::string heard_;
  Engine engine_;
  Signals signals_;
  RequestReader reader_;
  Session session_{
      engine_, {}, signals_, [this](std::string_view line) { heard_.append(line) += '\n'; }};
};

TEST_F(YixinBoard, ACommentMayHoldCommands) {
  const std::string quoted = "\"a \\\"b\\\" \\\\\n\nEnd\ndone\n\"";
  EXPECT_EQ(say("yxedittextdatabase " + quoted + "7,7\n7,8\ndone"), "");
  EXPECT_EQ(say("yxquerydatabasetext\n7,7\n6,7\ndone"), "MESSAGE DATABASE TEXT " + quoted + '\n');
}

TEST_F(YixinBoard, MarksAreEditedAndDeletedByKind) {
  say("yxedittvddatabase 1 87 0 0\n7,7\n7,8\n1,2\ndone\nyxedittvddatabase 1 76 0 "
      "0\n7,7\n7,8\n1,3\ndone");
  const std::string left = say("yxdeletedatabaseall l\n7,7\n7,8\ndone");
  EXPECT_TRUE(contains(left, "DATABASE 1 2 " + std::to_string('w' << 8 | '*') + " 0 0 0 0"))
      << left;
  EXPECT_TRUE(contains(left, "DATABASE 1 3 -1 ")) << left;
}

TEST_F(YixinBoard, SoosyrvIsPlayedStepByStep) {
  const std::string four = "\n7,7\n7,8\n8,8\n0,0\n";
  EXPECT_TRUE(
      say("yxsoosorvstep1").starts_with("MESSAGE SOOSORV MOVE1 7 7\nMESSAGE SOOSORV MOVE2 "));
  EXPECT_EQ(say("yxsoosorvstep4 2" + four + "done"), "MESSAGE SOOSORV SWAP2 NO\n");
  const std::string offers = say("yxsoosorvstep5 3" + four + "done");
  EXPECT_EQ(std::ranges::count(offers, '\n'), 5) << offers;
  EXPECT_EQ(say("yxsoosorvstep6" + four + "8,6\n14,0\ndone"), "MESSAGE SOOSORV MOVE5C 14 0\n");
  EXPECT_EQ(say("yxsoosorvstep3" + four + "done"), "ERROR step 3 needs 3 stones, not 4\n");
}

TEST_F(YixinBoard, SearchDefendRatesTheDefencesAndMarksTheRest) {
  const std::string heard =
      say("INFO show_detail 3\nyxboard\n6,7,2\n0,0,1\n7,7,2\n0,14,1\n8,7,2\ndone\nyxsearchdefend");
  for (const char* part :
       {"INFO NUMPV 2\n", "INFO BESTLINE 5,7", "INFO BESTLINE 9,7", "REALTIME LOSE 4,7\n"}) {
    EXPECT_TRUE(contains(heard, part)) << part;
  }
}

TEST_F(YixinBoard, TheTableGoesToAFileAndBack) {
  say("TURN 7,7\nyxhashdump\n" + folder_ / "table");
  const std::string usage = say("yxshowhashusage");
  EXPECT_EQ(say("yxhashclear\nyxhashload\n" + folder_ / "table" + "\nyxshowhashusage"),
            "MESSAGE Loaded the hash table\n" + usage);
  EXPECT_TRUE(
      contains(say("yxhashload\n" + folder_ / "my book.db"), "it is not a fivefold hash table"));
}

TEST_F(YixinBoard, WhatIsTypedDuringTheLastSearchIsKept) {
  std::istringstream input(
      "START 15\nINFO rule 2\nINFO timeout_turn 100000\nTURN 7,7\nyxedittextdatabase "
      "\"Late\"done\nEND\n");
  std::ostringstream output;
  speak_protocol(engine_, {}, input, output, folder_ / "my book.db");
  EXPECT_EQ(say("yxquerydatabasetext\ndone"), "MESSAGE DATABASE TEXT \"Late\"\n");
}

}  // namespace
}  // namespace fivefold
