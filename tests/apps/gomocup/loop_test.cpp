#include "gomocup/loop.h"

#include <gtest/gtest.h>

#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <sstream>
#include <thread>

namespace fivefold {
namespace {

// Only a stop ends this search within the tests' patience.
constexpr std::string_view kLongThink =
    "INFO timeout_turn 2000000\nINFO show_detail 1\nBOARD\n2,2,1\n2,4,2\n12,11,1\n11,9,2\nDONE\n";

// Bytes from one thread to another. A reader that waits too long sees the end of input.
class Pipe : public std::streambuf {
 protected:
  int overflow(int byte) override {
    const std::lock_guard lock(mutex_);
    bytes_.push_back(static_cast<char>(byte));
    changed_.notify_one();
    return byte;
  }

  int underflow() override {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, std::chrono::seconds(30), [this] { return !bytes_.empty(); })) {
      return traits_type::eof();
    }
    current_ = bytes_.front();
    bytes_.pop_front();
    setg(&current_, &current_, &current_ + 1);
    return traits_type::to_int_type(current_);
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<char> bytes_;
  char current_ = 0;
};

class Loop : public testing::Test {
 protected:
  Loop() {
    commands_ << "START 15\n";
    EXPECT_EQ(reply(), "OK");
  }
  ~Loop() override {
    commands_ << "END\n";
    engine_.join();
  }

  void start_long_think() {
    commands_ << kLongThink;
    std::string line;
    std::getline(replies_, line);
    EXPECT_TRUE(line.starts_with("MESSAGE REALTIME")) << line;
  }

  // The next reply's first word, or "move".
  std::string reply() {
    std::string line;
    while (std::getline(replies_, line) && line.starts_with("MESSAGE")) continue;
    return line.find_first_of("0123456789") == 0 ? "move" : line.substr(0, line.find(' '));
  }

  Pipe to_engine_;
  Pipe from_engine_;
  std::ostream commands_{&to_engine_};
  std::istream replies_{&from_engine_};
  std::thread engine_{[this] {
    Engine engine;
    std::istream input(&to_engine_);
    std::ostream output(&from_engine_);
    speak_protocol(engine, {}, input, output);
  }};
};

std::string transcript(const std::string& commands) {
  Engine engine;
  std::istringstream input(commands);
  std::ostringstream output;
  speak_protocol(engine, {}, input, output);
  return output.str();
}

TEST_F(Loop, AStopOvertakesWaitingCommands) {
  start_long_think();
  commands_ << "YXSHOWFORBID\nYXSTOP\nYXSTOP\nRESTART\n";
  EXPECT_EQ(reply(), "move");
  EXPECT_EQ(reply(), "FORBID");
  EXPECT_EQ(reply(), "OK");
}

TEST_F(Loop, AStopReachesASearchThatHasNotBegun) {
  commands_ << kLongThink << kLongThink << "START 20\n";
  EXPECT_EQ(reply(), "move");
  EXPECT_EQ(reply(), "move");
  EXPECT_EQ(reply(), "OK");
}

TEST_F(Loop, NeitherAnEarlierStopNorABadStartEndsASearch) {
  commands_ << "YXSTOP\nINFO max_depth 7\n" << kLongThink << "START 4\n";
  std::string line;
  while (std::getline(replies_, line) && line.starts_with("MESSAGE REALTIME")) continue;
  EXPECT_TRUE(line.starts_with("MESSAGE depth 7 ")) << line;
  EXPECT_EQ(reply(), "move");
  EXPECT_EQ(reply(), "ERROR");
}

TEST_F(Loop, PonderingIsSilentAndYieldsToAnyCommand) {
  commands_ << "INFO pondering 1\nINFO max_node 500\nBEGIN\n";
  EXPECT_EQ(reply(), "move");
  commands_ << "ABOUT\n";
  std::string line;
  std::getline(replies_, line);
  EXPECT_TRUE(line.starts_with("name=")) << line;
  commands_ << "INFO time_left 100000\nTURN 0,0\n";
  EXPECT_EQ(reply(), "move");
}

TEST(Ending, EarlierCommandsAreAnsweredButASearchIsNot) {
  const std::string think = "INFO timeout_turn 2000000\nBOARD\n2,2,1\n2,4,2\nDONE\nABOUT\n";
  EXPECT_EQ(transcript("START 15\nPLAY 1,1\nEND\nABOUT\n"), "OK\n1,1\n");
  EXPECT_EQ(transcript("START 15\n" + think + "END\n"), "OK\n");
  EXPECT_EQ(transcript("START 15\n" + think), "OK\n");
  EXPECT_EQ(transcript("START 15\nBOARD\n1,1,1\nEND\nDONE\nABOUT\n"), "OK\n");
}

}  // namespace
}  // namespace fivefold
