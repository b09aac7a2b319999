#include <gtest/gtest.h>

#include <cstdio>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/commands.h"
#include "game/json.h"
#include "run_cli.h"

// The names, keys and exit statuses that scripts rely on.
namespace fivefold {
namespace {

using Words = std::vector<std::string>;

Json json_of(Words words, const std::string& input = "") {
  words.emplace_back("--json");
  const RunResult outcome = run(std::move(words), input);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return Json::parse(outcome.out);
}

TEST(Commands, AllHaveHelp) {
  for (const Command& command : cli_program().commands) {
    EXPECT_TRUE(contains(run({command.name, "--help"}).out, "Usage: fivefold " + command.name));
  }
}

TEST(Commands, BadInputIsNamed) {
  for (const auto& [words, cause] : std::vector<std::pair<Words, std::string>>{
           {{"judge", "h8", "h8"}, "move 2: h8 is already occupied"},
           {{"judge", "h16"}, "h16 is off the 15x15 board"},
           {{"judge", "a1a2b1b2c1c2d1d2e1e2"}, "e2 comes after the end of the game"},
           {{"judge", "--black", "h8", "--white", "h8"}, "--white: h8 is already occupied"},
           {{"judge", "--black", "a1b1c1d1e1", "--white", "a2b2c2d2e2"}, "both sides have a five"},
           {{"judge", "--rule", "go"}, "'go' is not a rule"},
           {{"judge", "--size", "33"}, "33x33 is not supported"},
           {{"analyze", "--size", "30"}, "cannot play on 30x30"},
           {{"analyze", "a1a2b1b2c1c2d1d2e1"}, "the game is over"},
           {{"analyze", "--threads", "0"}, "--threads: '0'"},
           {{"analyze", "--net", "no-such.net"}, "no-such.net"},
           {{"bench", "--simd", "mmx"}, "mmx"},
           {{"play", "--level", "11"}, "'11' is not a level"},
           {{"play", "--opening", "swap2", "--black", "h8"}, "empty board"}}) {
    const RunResult outcome = run(words);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
  }
}

TEST(Commands, JsonSurvivesBytesThatAreNotUtf8) {
  std::stringstream text;
  Console{text, text, text}.print_json(Json("a\xff"));
  EXPECT_EQ(text.str(), "\"a\xef\xbf\xbd\"\n");
}

TEST(Judge, ReportsTheResultTheLineAndTheFouls) {
  EXPECT_EQ(run({"judge", "--size", "20x10", "--white", "p10 q10 r10 s10 t10", "--json"}).out,
            R"({"result":"white","line":["p10","q10","r10","s10","t10"],"foul":null,)"
            R"("forbidden":{},"shapes":{},"opening":null,"black_player":1,"next":null})"
            "\n");
  const Json open = json_of({"judge", "--rule", "renju", "g8 a1 i8 a15 h7 o1 h9 o15"});
  EXPECT_TRUE(open["result"].is_null());
  EXPECT_EQ(open["forbidden"].dump(), R"({"h8":"double-three"})");
  const Json lost = json_of({"judge", "--rule", "renju", "g8 a1 i8 a15 h7 o1 h9 o15", "h8"});
  EXPECT_EQ(lost["result"], "white");
  EXPECT_EQ(lost["foul"]["reason"], "double-three");
}

TEST(Analyze, CountsPliesForTheSideToMove) {
  const Json win =
      json_of({"analyze", "--black", "h8 i8 j8", "--turn", "black", "--nodes", "5000"});
  EXPECT_TRUE(win["best"] == "g8" || win["best"] == "k8");
  EXPECT_EQ(win["lines"][0]["win_in"], 3);
  EXPECT_EQ(win["lines"][0]["win_rate"], 1);
  const Json loss = json_of({"analyze", "--black", "h8 i8 j8 k8", "--nodes", "5000"});
  EXPECT_EQ(loss["lines"][0]["win_in"], -2);
  EXPECT_EQ(loss["lines"][0]["win_rate"], 0);
}

TEST(Analyze, RanksTheLinesAskedFor) {
  const Json json = json_of({"analyze", "h8i9g7", "--lines", "4", "--depth", "3"});
  ASSERT_EQ(json["lines"].size(), 4U);
  EXPECT_EQ(json["best"], json["lines"][0]["move"]);
  EXPECT_EQ(json["depth"], 3);
  EXPECT_GT(json["nodes"], 0);
  EXPECT_TRUE(json["seconds"].is_number());
  double previous = 1;
  for (const Json& line : json["lines"]) {
    EXPECT_EQ(line["move"], line["pv"][0]);
    EXPECT_TRUE(line["win_in"].is_null());
    EXPECT_LE(line["win_rate"], previous);
    previous = line["win_rate"];
  }
}

TEST(Analyze, ShowsAPersonEachDepthAndTheBoard) {
  const std::string out = run({"analyze", "h8i9g7", "--depth", "2"}).out;
  for (const char* part : {"depth  1", "depth  2", "(X)", "Best for White", " 3. "}) {
    EXPECT_TRUE(contains(out, part)) << out;
  }
}

TEST(Bench, CountsTheSameNodesOnTheScalarTarget) {
  const Json best = json_of({"bench", "--nodes", "200"});
  const Json scalar = json_of({"bench", "--nodes", "200", "--simd", "scalar"});
  json_of({"bench", "--nodes", "1", "--simd", best["simd"]});  // For the tests that follow.
  EXPECT_EQ(scalar["simd"], "scalar");
  EXPECT_EQ(scalar["nodes"], best["nodes"]);
  EXPECT_GT(best["nodes_per_second"], 0);
}

TEST(Play, AnswersUndoesAndEndsWithItsInput) {
  EXPECT_EQ(json_of({"play", "--level", "1"}, "h8\n")["moves"].size(), 2U);
  EXPECT_EQ(json_of({"play", "--level", "1"}, "h8\r\nUNDO\r\n")["moves"].size(), 0U);
  EXPECT_EQ(json_of({"play", "--level", "1", "--as", "white"}, "undo\n")["moves"].size(), 1U);
  EXPECT_EQ(json_of({"play", "--level", "1"}, "switch\nquit\na1\n")["moves"].size(), 1U);
  EXPECT_EQ(json_of({"play", "--level", "1", "h8"}, "a1\nnew\n")["moves"].dump(), R"(["h8"])");
}

TEST(Play, ExplainsARefusalAndGoesOn) {
  const RunResult outcome =
      run({"play", "--level", "1", "--rule", "renju", "g8 a1 i8 a15 h7 o1 h9 o15"},
          "h8\ng8\nz9\nfoo\nundo\nlevel 0\nlevel 3\n");
  EXPECT_EQ(outcome.status, 0);
  for (const char* part :
       {"h8 is forbidden to Black: double-three", "g8 is already occupied", "z9 is off the",
        "'foo' is neither", "no move to take back", "'0' is not a level", "The level is 3.",
        "Moves: g8 a1 i8 a15 h7 o1 h9 o15\n"}) {
    EXPECT_TRUE(contains(outcome.out, part)) << part;
  }
}

TEST(Play, HintsEndsAndTakesBackTheLastMove) {
  const std::string out = run({"play", "a1a2b1b2c1c2d1o15"}, "hint\ne1\nh8\nundo\n").out;
  for (const char* part : {"Hint: e1 (win in 1 for you)", "Black wins with a1 b1 c1 d1 e1",
                           "h8 comes after the end", "Moves: a1 a2 b1 b2 c1 c2 d1 o15\n"}) {
    EXPECT_TRUE(contains(out, part)) << out;
  }
}

TEST(Play, SavesOverItsOwnFileOnly) {
  const std::string path = testing::TempDir() + std::to_string(std::random_device()()) + " a.sgf";
  const std::string save = "save " + path + "\n";
  const std::string out =
      run({"play", "a1a2b1b2c1c2d1o15"}, "save\n" + save + "e1\n" + save + "new\n" + save).out;
  EXPECT_TRUE(contains(out, "name a file") && contains(out, "already exists")) << out;
  EXPECT_EQ(json_of({"judge", path})["result"], "black");
  std::remove(path.c_str());
}

TEST(Play, NegotiatesSwap2) {
  const Words words{"play", "--opening", "swap2", "--time", "0.05", "--level", "1"};
  const std::string opened = run(words, "h8\nh8 a1 h9\n").out;
  for (const char* part : {"takes 3 stones, not 1", "fivefold takes Black", "You are White"}) {
    EXPECT_TRUE(contains(opened, part)) << opened;
  }
  Words as_white = words;
  as_white.insert(as_white.end(), {"--as", "white"});
  EXPECT_EQ(json_of(as_white, "white\n")["moves"].size(), 3U);
  EXPECT_EQ(json_of(as_white, "black\n")["moves"].size(), 4U);
  EXPECT_EQ(json_of(as_white, "")["moves"].size(), 3U);
}

}  // namespace
}  // namespace fivefold
