#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "base/error.h"
#include "base/files.h"
#include "proof/replay.h"
#include "proof/verifier.h"
#include "support/crowded.h"
#include "support/positions.h"

namespace fivefold {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void add_stones(Position& position, Stone stone, std::string_view points) {
  for (const Point point : parse_points(points)) position.set(point, stone);
}

Proof one_move(Rule rule, Color winner, std::string_view black, std::string_view white,
               std::string_view move) {
  return {set_up(black, white, rule, winner), winner, {{parse_point(move), {}, std::nullopt}}};
}

constexpr std::string_view kDoubleThree = R"({"format": "fivefold-proof", "version": 1,
"position": {"rule": "freestyle", "size": "15x15", "black": ["g8", "h8", "i9", "i10"], "white": [], "turn": "black"},
"winner": "black",
"nodes": [
{"move":"i8","replies":{"e8":2,"f8":2,"j8":2},"otherwise":1},
{"move":"f8"},
{"move":"i11"}
]}
)";

std::string edited(std::string_view from, std::string_view to) {
  std::string text(kDoubleThree);
  return text.replace(text.find(from), from.size(), to);
}

std::string verdict(const Proof& proof, const VerifyOptions& options = {}) {
  const Verification verification = verify(proof, options);
  return verification.valid ? "valid" : to_string(verification.line) + ": " + verification.reason;
}

std::string verdict(const std::string& text) { return verdict(read_proof(text)); }

TEST(Verifier, TheVersionOneFixtureAlwaysVerifies) {
  EXPECT_EQ(verdict(read_file(FIVEFOLD_FIXTURES "/proof-v1.json")), "valid");
}

TEST(Verifier, NamesTheLineWhereAProofBreaks) {
  EXPECT_EQ(verdict(std::string(kDoubleThree)), "valid");
  EXPECT_EQ(verdict(edited(R"("f8":2,)", "")), "i8 f8: black cannot play f8, which is occupied");
  EXPECT_EQ(verdict(edited(R"("e8":2,)", "")), "i8 e8 f8 j8: the proof has no answer to j8");
  EXPECT_EQ(verdict(edited("freestyle", "renju")), ": black cannot play i8, which is forbidden");
}

TEST(Verifier, BlocksAnUnlistedFourAndGoesOn) {
  Proof proof = read_proof(kDoubleThree);
  add_stones(proof.position, Stone::kWhite, "a1 a2 a3 o1 o2 o3");
  EXPECT_EQ(verdict(proof), "valid");
}

TEST(Verifier, SeesACounterFourThatComesFirst) {
  Proof proof = read_proof(kDoubleThree);
  add_stones(proof.position, Stone::kWhite, "e9 e10 e11");
  add_stones(proof.position, Stone::kBlack, "e12");
  EXPECT_THAT(verdict(proof), HasSubstr("e8 i11: white makes five at e7"));
}

TEST(Verifier, RefusesAGameThatIsOver) {
  EXPECT_EQ(
      verdict(one_move(Rule::kFreestyle, Color::kBlack, "a1 a2 a3 a4", "h1 h2 h3 h4 h5", "a5")),
      ": white already has a five");
}

TEST(Verifier, PlaysTheFirstMoveEvenIfAnotherWouldWin) {
  EXPECT_EQ(verdict(one_move(Rule::kFreestyle, Color::kBlack, "a2 a3 a4 a5", "a1", "a1")),
            ": black cannot play a1, which is occupied");
}

TEST(Verifier, AFullBoardIsADraw) {
  Proof proof{Position({5, 5}), Color::kBlack, {{Point{0, 0}, {}, std::nullopt}}};
  for (int index = 1; index < 25; ++index) proof.position.set({index % 5, index / 5}, Stone::kWall);
  EXPECT_EQ(verdict(write_proof(proof)), "a1: the board is full, which is a draw");
}

TEST(Verifier, RenjuWhiteWinsWhenTheBlockIsAFoul) {
  Proof proof = one_move(Rule::kRenju, Color::kWhite, "g8 h8 i9 i10 n3", "k6 l5 m4", "j7");
  EXPECT_EQ(verdict(proof), "valid");
  proof.position.set_rule(Rule::kStandard);
  EXPECT_EQ(verdict(proof), "j7 i8: the proof has no answer to i8");
}

TEST(Verifier, RenjuAllowsAPass) {
  Proof proof{Position({15, 15}, Rule::kFreestyle), Color::kWhite, {{}, {}, {}}};
  add_stones(proof.position, Stone::kWhite, "c3 d3 e3 c12 d12 e12");
  proof.nodes[1].move = parse_point("f3");
  proof.nodes[2].move = parse_point("f12");
  for (const Point reply : proof.position.points_with(Stone::kEmpty)) {
    proof.nodes[0].replies.push_back({reply, reply.y == 2 ? 2 : 1});
  }
  EXPECT_EQ(verdict(proof), "valid");
  proof.position.set_rule(Rule::kRenju);
  EXPECT_EQ(verdict(proof), "pass: the proof has no answer to pass");
  proof.nodes[0].replies.push_back({kPass, 1});
  EXPECT_EQ(verdict(write_proof(proof)), "valid");
}

TEST(Verifier, ACaroCapCanStopTwoFivePoints) {
  Proof proof = one_move(Rule::kFreestyle, Color::kBlack, "e8 f8 g8", "c8", "h8");
  EXPECT_EQ(verdict(proof), "valid");
  proof.position.set_rule(Rule::kCaro);
  EXPECT_EQ(verdict(proof), "h8 i8: the proof has no answer to i8");
}

TEST(Verifier, StopsAtItsLimitOfSteps) {
  const Proof proof = read_proof(kDoubleThree);
  VerifyOptions options;
  options.max_steps = verify(proof).steps;
  EXPECT_EQ(verdict(proof, options), "valid");
  --options.max_steps;
  EXPECT_THAT(verdict(proof, options), HasSubstr("more than its limit"));
}

// On this lattice each double three depends on two more, all over the board.
TEST(Verifier, CountsTheWorkOfJudgingAFoul) {
  Proof proof{Position({32, 32}, Rule::kRenju), Color::kBlack, {{Point{14, 14}, {}, std::nullopt}}};
  for (const Point point : proof.position.size().points()) {
    if ((point.x + 5 * point.y) % 6 >= 4) proof.position.set(point, Stone::kBlack);
  }
  VerifyOptions options;
  options.max_steps = 100'000;
  EXPECT_EQ(verdict(proof, options), ": the check needs more than its limit of 100000 steps");
}

TEST(ProofFile, IsWrittenAsItIsRead) {
  EXPECT_EQ(write_proof(read_proof(kDoubleThree)), kDoubleThree);
}

TEST(ProofFile, UnknownKeysAreIgnored) {
  const std::string note = R"("note": "\" )" + std::string(100, '[') + R"(\\", "winner")";
  EXPECT_EQ(write_proof(read_proof(edited(R"("winner")", note))), kDoubleThree);
}

TEST(ProofFile, FaultsAreNamed) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "the JSON breaks at byte 1"},
      {"[[]]", "not a proof"},
      {edited(R"("fivefold-proof")", deep), "more than 32 levels deep"},
      {edited(R"("version": 1)", R"("version": 3)"), "of version 3"},
      {edited(R"("version": 1)", R"("version": 2)"), R"("lemmas" is missing)"},
      {edited(R"("version": 1)", R"("version": 1.0)"), R"("version" must be a JSON integer)"},
      {edited(R"("winner")", R"("loser")"), R"("winner" is missing)"},
      {edited(R"("15x15")", "15"), R"("size" must be a JSON string)"},
      {edited("15x15", "33x33"), "33x33"},
      {edited("[]", R"(["g8"])"), "g8 is already occupied"},
      {edited("[]", R"(["pass"])"), "pass"},
      {edited(R"("otherwise":1)", R"("otherwise":0)"), "node 0: it refers to 0"},
      {edited(R"("otherwise":1)", R"("otherwise":3)"), "node 0: it refers to 3"},
      {edited(R"("otherwise":1)", R"("otherwise":4294967297)"), "number of a node"},
      {edited(R"("otherwise":1)", R"("otherwise":1e999)"), "out of range"},
      {edited(R"("e8":2)", R"("F8":2)"), "f8 is listed twice"},
      {edited(R"("i11")", R"("i16")"), "node 2: i16 is off the 15x15 board"},
      {edited(R"("i11")", R"("pass")"), "the winner may not pass"},
      {edited(R"("move":"f8")", ""), "node 1: it has no move"},
      {edited(R"("turn": "black")", R"("turn": "white")"), "the loser is to play"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT([&] { return read_proof(each.first); },
                ThrowsMessage<InputError>(HasSubstr(each.second)));
  }
}

void expect_as_the_referee(const Replay& replay) {
  const Position& position = replay.position();
  for (const Point point : position.points_with(Stone::kEmpty)) {
    ASSERT_EQ(replay.allows(point), is_legal(position, point)) << to_string(point);
    for (const Color color : kColors) {
      const std::span<const Point> fives = replay.five_points(color);
      ASSERT_EQ(std::count(fives.begin(), fives.end(), point),
                winning_run_through(position, point, color).empty() ? 0 : 1)
          << to_string(point);
    }
  }
}

TEST(Replay, MatchesTheRefereeThroughMovesAndUndos) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const Rule rule = kRules[seed % kRules.size()];
    Replay replay(crowded_position({10, 9}, rule, random, 35, 0.7));
    for (int step = 0; step < 30; ++step) {
      const Point move = replay.position().size().point(random.below(90));
      if (random.chance(0.15) && !replay.position().moves().empty()) {
        replay.undo();
      } else {
        replay.play(replay.position().is_empty(move) ? move : kPass);
      }
      ASSERT_NO_FATAL_FAILURE(expect_as_the_referee(replay)) << set_up_options(replay.position());
    }
  }
}

}  // namespace
}  // namespace fivefold
