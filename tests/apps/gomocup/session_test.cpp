#include "gomocup/session.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <sstream>

#include "support/positions.h"
#include "support/run.h"

namespace fivefold {
namespace {

constexpr const char* kDoubleThree = "6,7,1\n0,0,2\n8,7,1\n0,14,2\n7,6,1\n14,0,2\n7,8,1\n14,14,2\n";
// Six in a row at 7,7, or else the block at 6,1.
constexpr const char* kSixOrBlock =
    "BOARD\n4,7,1\n2,1,2\n5,7,1\n3,1,2\n6,7,1\n4,1,2\n8,7,1\n5,1,2\n9,7,1\n0,14,2\n1,1,1\n14,14,2\n"
    "DONE";

class Protocol : public testing::Test {
 protected:
  Protocol() { send("INFO max_node 2000\nINFO timeout_turn 100000\nINFO hash_size 1024"); }

  // The replies, parted by "|". Messages are kept apart.
  std::string send(const std::string& lines) {
    replies_.clear();
    messages_.clear();
    std::istringstream input(lines);
    while (const std::optional<std::string> line = read_line(input)) {
      if (const std::optional<Request> request = reader_.take(*line)) session_.handle(*request);
    }
    return replies_;
  }

  void receive(std::string_view line) {
    std::string& text = line.starts_with("MESSAGE ") ? messages_ : replies_;
    text += (text.empty() ? "" : "|") + std::string(line);
  }

  std::string replies_;
  std::string messages_;
  Engine engine_;
  Signals signals_;
  RequestReader reader_;
  Session session_{engine_, {}, signals_, [this](std::string_view line) { receive(line); }};
};

int count_points(const std::string& reply) {
  return static_cast<int>(std::count(reply.begin(), reply.end(), ','));
}

TEST_F(Protocol, MostCommandsNeedABoard) {
  for (const char* lines : {"RESTART", "BEGIN", "TURN 1,1", "BOARD\n1,1,1\nDONE", "PLAY 1,1",
                            "TAKEBACK 1,1", "SWAP2BOARD\nDONE", "YXSHOWFORBID", "YXNBEST 2"}) {
    EXPECT_EQ(send(lines), "ERROR there is no board yet: send START first") << lines;
  }
  EXPECT_TRUE(send("about").starts_with("name=\"fivefold\", version=\""));
}

TEST_F(Protocol, ALaterGameLeavesTheOpponentAMomentToEndItsSearch) {
  send("START 15");
  const auto asked = std::chrono::steady_clock::now();
  EXPECT_EQ(send("START 15"), "OK");
  EXPECT_GE(std::chrono::steady_clock::now() - asked, std::chrono::milliseconds(10));
}

TEST_F(Protocol, ABadCommandGetsOneErrorAndChangesNothing) {
  send("START 15\nPLAY 7,7");
  for (const std::string& lines :
       std::vector<std::string>{"START 4",
                                "START 23",
                                "START",
                                "START 15 15 15",
                                "RECTSTART 15",
                                "BEGIN",
                                "TURN 7,7",
                                "TURN -1,-1",
                                "TURN 15,0",
                                "TURN 1,2,3",
                                "TURN 1,",
                                "TURN 4294967297,1",
                                "RESTART now",
                                "TAKEBACK 0,0",
                                "BOARD\n1,1,1\n1,1,2\nDONE",
                                "BOARD\n1,1,4\nx\n2,2,1\nDONE",
                                "YXBOARD\n1,15,1\nDONE",
                                "SWAP2BOARD\n1,1\nDONE",
                                "YXBLOCK\n1,1\n99,1\nDONE",
                                "YXNBEST 0",
                                "YXBALANCEONE x",
                                "TURN 1,1" + std::string(kMaxLineBytes, ' ')}) {
    const std::string reply = send(lines);
    EXPECT_TRUE(reply.starts_with("ERROR ") && !contains(reply, "|")) << reply;
  }
  EXPECT_EQ(send("TAKEBACK 7,7"), "OK");
  EXPECT_EQ(count_points(send("BEGIN")), 1);
  EXPECT_FALSE(replies_.starts_with("ERROR"));
}

TEST_F(Protocol, ARefusedCommandGetsOneReplyEvenWithAList) {
  EXPECT_EQ(send("Frob 3"), "UNKNOWN command 'Frob'");
  EXPECT_EQ(send("yxblockpath\n1,1\n2,2\ndone\nSTART 15"),
            "ERROR there is no board yet: send START first|OK");
}

TEST_F(Protocol, TakesAnyCaseSpacingAndLineEnd) {
  EXPECT_EQ(send("\r\n  start\t15 \r\n\r\nplay 3 , 4\r\ninfo folder C:\\a b\r\n"), "OK|3,4");
  EXPECT_EQ(messages_, "");
}

TEST_F(Protocol, RulesAreSumsAndABadOneKeepsTheOld) {
  send("START 15");
  for (const auto& [rule, move] : std::vector<std::pair<std::string, std::string>>{
           {"0", "7,7"}, {"3", "6,1"}, {"x", "6,1"}, {"10", "7,7"}, {"2", "6,1"}, {"12", "6,1"}}) {
    EXPECT_EQ(send("INFO rule " + rule + "\n" + kSixOrBlock), move) << rule;
  }
}

TEST_F(Protocol, ShowsFoulsOnlyForBlackInRenju) {
  send(std::string("START 15\nYXBOARD\n") + kDoubleThree + "DONE");
  EXPECT_EQ(send("YXSHOWFORBID"), "FORBID .");
  EXPECT_EQ(send("INFO rule 4\nYXSHOWFORBID"), "FORBID 0707.");
  EXPECT_EQ(send("TAKEBACK 0,0\nYXSHOWFORBID"), "OK|FORBID .");
  EXPECT_EQ(send("PLAY 1,0\nYXSHOWFORBID"), "1,0|FORBID 0707.");
}

TEST_F(Protocol, RenjusFirstStoneIsBlackWhateverTheCounts) {
  send("START 15\nINFO rule 4");
  EXPECT_EQ(send("YXBOARD\n6,7,1\n8,7,1\n7,6,1\n7,8,1\nDONE\nYXSHOWFORBID"), "FORBID 0707.");
  EXPECT_EQ(send(std::string("YXBOARD\n1,0,2\n") + kDoubleThree + "DONE\nYXSHOWFORBID"),
            "FORBID .");
}

TEST_F(Protocol, ADeadStoneIsLikeTheEdge) {
  send("START 15\nINFO rule 8");
  EXPECT_EQ(send("BOARD\n2,7,3\n3,7,1\n4,7,1\n5,7,1\n6,7,1\n8,7,2\nDONE"), "7,7");
  EXPECT_EQ(send("PLAY 2,7"), "ERROR 2,7 is already occupied");
}

TEST_F(Protocol, RectanglesComeInTwoOrders) {
  EXPECT_EQ(send("RECTSTART 20,10\nPLAY 19,9\nRESTART\nPLAY 19,9"), "OK|19,9|OK|19,9");
  EXPECT_EQ(send("START 20 10\nPLAY 9,19"), "OK|9,19");
  EXPECT_TRUE(send("PLAY 19,9").starts_with("ERROR"));
}

TEST_F(Protocol, AFullBoardIsAnError) {
  const Position full = full_board({5, 5});
  std::string stones;
  for (const Point point : full.size().points()) {
    if (point == Point{}) continue;
    stones += coordinates(point) + (full.at(point) == Stone::kBlack ? ",1\n" : ",2\n");
  }
  send("START 5\nYXBOARD\n" + stones + "DONE");
  EXPECT_EQ(send("TURN 0,0"), "ERROR the board is full");
  EXPECT_EQ(send("YXBALANCETWO 0"), "ERROR the board has no room for 2 moves");
  EXPECT_EQ(send("YXNBEST 3\nYXNBEST 3"), "0,0|ERROR the board is full");
}

TEST_F(Protocol, BlocksOutliveStart) {
  send("START 15\nYXBLOCK\n7,7\n14,13\nDONE\nSTART 15");
  EXPECT_NE(send(kSixOrBlock), "7,7");
  EXPECT_EQ(send(std::string("YXBLOCKUNDO\n7,7\nDONE\n") + kSixOrBlock), "7,7");
  EXPECT_EQ(send("START 5\nBOARD\n0,0,1\n0,1,1\n0,2,1\n0,3,1\nDONE"), "OK|0,4");
}

TEST_F(Protocol, KeepsEveryMoveThatItReplies) {
  for (const auto& [lines, count] :
       std::vector<std::pair<std::string, int>>{{"SWAP2BOARD\nDONE", 3},
                                                {"YXBALANCEONE 0", 1},
                                                {"YXBALANCETWO -50", 2},
                                                {"YXNBEST 2", 1},
                                                {"SWAP2BOARD\n0,0\n7,7\n14,14\nDONE", 1}}) {
    send("START 15\nPLAY 7,7");
    std::istringstream points(send(lines));
    ASSERT_EQ(count_points(replies_), count) << lines;
    for (std::string point; points >> point;) EXPECT_EQ(send("TAKEBACK " + point), "OK");
  }
  EXPECT_EQ(send("SWAP2BOARD\n7,7\n0,0\n7,8\nDONE"), "SWAP");
}

TEST_F(Protocol, SpeaksToYixinBoardInItsOwnNames) {
  send("INFO show_detail 1\nYXSHOWINFO\nSTART 15 15");
  EXPECT_TRUE(contains(messages_, "MESSAGE INFO MAX_HASH_SIZE 22"));
  send("YXBOARD\n0,1,1\n0,2,1\n0,3,1\n0,4,1\n0,5,2\nDONE");
  EXPECT_EQ(send("YXNBEST 2"), "0,0");
  for (const char* part : {"REALTIME POS 0,0|", "REALTIME DONE 0,0|", "REALTIME BEST 0,0|",
                           "REALTIME PV a15|", "REALTIME REFRESH", "MESSAGE (2) depth"}) {
    EXPECT_TRUE(contains(messages_, part)) << part;
  }
}

TEST(Settings, KeepsTheClock) {
  Settings settings;
  EXPECT_EQ(settings.limits().move_seconds, 5);
  EXPECT_FALSE(settings.limits().clock_seconds);
  settings.set("timeout_match", "60000");
  settings.set("time_increment", "1000");
  settings.charge_move(5);
  EXPECT_EQ(settings.limits().clock_seconds, 56);
  settings.start_game();
  EXPECT_EQ(settings.limits().clock_seconds, 60);
  settings.set("time_left", "2147483647");
  EXPECT_FALSE(settings.limits().clock_seconds);
  settings.set("time_left", "-50");
  EXPECT_EQ(settings.limits().clock_seconds, 0);
  settings.set("timeout_match", "0");
  EXPECT_FALSE(settings.limits().clock_seconds);
}

TEST(Settings, ZeroMeansNoLimit) {
  Settings settings;
  for (const char* key : {"max_node", "max_depth", "max_memory"}) {
    settings.set(key, "7");
    settings.set(key, "0");
  }
  EXPECT_FALSE(settings.limits().nodes || settings.limits().depth);
  EXPECT_EQ(settings.resources(), Resources{.table_bytes = 256 << 20});
}

TEST(Settings, TheTableFollowsTheTimeOfAMove) {
  Settings settings;
  settings.set("timeout_turn", "250");
  EXPECT_EQ(settings.resources().table_bytes, 16000 << 10);
  settings.set("timeout_match", "100");
  EXPECT_EQ(settings.resources().table_bytes, 4 << 20);
  settings.set("hash_size", "2048");
  EXPECT_EQ(settings.resources().table_bytes, 2 << 20);
}

}  // namespace
}  // namespace fivefold
