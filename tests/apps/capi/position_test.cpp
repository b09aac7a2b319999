#include <array>
#include <climits>
#include <thread>

#include "handles.h"

namespace fivefold::capi_test {
namespace {

constexpr const char* kDoubleThreeAtH8 = "g8 a1 i8 a15 h7 o1 h9 o15";

std::string described(const Owned<fivefold_position>& position) {
  return fivefold_result_json(ask(fivefold_position_describe, position.get()).get());
}

TEST(CPosition, PlaysUndoesAndCopies) {
  const auto position = game("h8 pass");
  check(fivefold_position_play_point(position.get(), {0, 1}));
  const auto copy = make<fivefold_position>(fivefold_position_copy, position.get());
  check(fivefold_position_undo(position.get()));
  EXPECT_EQ(described(position), R"({"rule":"freestyle","size":"15x15","black":["h8"],"white":[],)"
                                 R"("turn":"black","moves":["h8","pass"]})");
  fivefold_stone stone = FIVEFOLD_EMPTY;
  check(fivefold_position_stone(copy.get(), {0, 1}, &stone));
  EXPECT_EQ(stone, FIVEFOLD_BLACK);
  check(fivefold_position_stone(copy.get(), {INT_MAX, INT_MIN}, &stone));
  EXPECT_EQ(stone, FIVEFOLD_WALL);
}

TEST(CPosition, AFailureChangesNothing) {
  const auto position = game("h8");
  const std::string before = described(position);
  EXPECT_EQ(failure(fivefold_position_play(position.get(), "i9 h8")), "1: h8 is already occupied");
  EXPECT_EQ(fivefold_position_play_point(position.get(), {INT_MAX, 3}), FIVEFOLD_BAD_INPUT);
  EXPECT_EQ(fivefold_position_set_up(position.get(), "a1", "a1", FIVEFOLD_WHITE),
            FIVEFOLD_BAD_INPUT);
  EXPECT_EQ(fivefold_position_set_up(position.get(), "a1a2a3a4a5", "b1b2b3b4b5", FIVEFOLD_BLACK),
            FIVEFOLD_BAD_INPUT);
  EXPECT_EQ(fivefold_position_set_up(position.get(), "a1", "", FIVEFOLD_EMPTY), FIVEFOLD_BAD_CALL);
  EXPECT_EQ(described(position), before);
  EXPECT_EQ(failure(fivefold_position_undo(game("").get())), "1: there is no move to take back");
}

TEST(CPosition, AFailedCallHandsOutNull) {
  const auto kept = game("");
  fivefold_position* position = kept.get();
  EXPECT_EQ(fivefold_position_new("go", 15, 15, &position), FIVEFOLD_BAD_INPUT);
  EXPECT_EQ(position, nullptr);
  EXPECT_EQ(fivefold_position_new("renju", -1, INT_MAX, &position), FIVEFOLD_BAD_INPUT);
  EXPECT_EQ(failure(fivefold_position_new(nullptr, 15, 15, &position)), "2: rule is NULL");
  EXPECT_EQ(fivefold_position_new("renju", 15, 15, nullptr), FIVEFOLD_BAD_CALL);
  EXPECT_EQ(failure(fivefold_position_play(nullptr, "h8")), "2: position is NULL");
}

TEST(CPosition, ListsLegalAndForbiddenMoves) {
  const auto position = game(kDoubleThreeAtH8, "renju");
  std::array<fivefold_point, 3> points{{{}, {}, {7, 7}}};
  std::size_t total = 0;
  check(fivefold_legal_moves(position.get(), points.data(), 2, &total));
  EXPECT_EQ(total, 225 - 8 - 1);
  EXPECT_EQ(name_of(points[0]) + name_of(points[1]) + name_of(points[2]), "b1c1h8");
  check(fivefold_forbidden_moves(position.get(), points.data(), 3, &total));
  EXPECT_EQ(total, 1);
  EXPECT_EQ(name_of(points[0]), "h8");

  check(fivefold_position_play(position.get(), "h8"));
  check(fivefold_legal_moves(position.get(), nullptr, 0, &total));
  EXPECT_EQ(total, 0);
  const Answer verdict = ask(fivefold_judge, position.get());
  EXPECT_EQ(text(verdict, "/result"), "white");
  EXPECT_EQ(text(verdict, "/foul/reason"), "double-three");
}

TEST(CPosition, MapsThreatsOfASetUp) {
  const auto position = game("a1");
  check(fivefold_position_set_up(position.get(), "h8 i8 j8", nullptr, FIVEFOLD_WHITE));
  const fivefold_point explained{10, 7};
  const Answer threats = ask(fivefold_threats, position.get(), &explained);
  EXPECT_GT(count(threats, "/black"), 0);
  EXPECT_EQ(count(threats, "/white"), 0);
  EXPECT_GT(count(threats, "/explain"), 0);
}

TEST(CResult, TellsAMissingValueFromAPresentOne) {
  const Answer verdict = ask(fivefold_judge, game(kDoubleThreeAtH8, "renju").get());
  EXPECT_EQ(text(verdict, "/forbidden/h8"), "double-three");
  const char* found = "kept";
  EXPECT_EQ(failure(fivefold_result_text(verdict.get(), "/result", &found)),
            "3: the value at '/result' is null, not text");
  for (const char* path : {"/none", "result", "/line/0", "/line/-", "/forbidden/h8/x", "/~"}) {
    EXPECT_EQ(fivefold_result_text(verdict.get(), path, &found), FIVEFOLD_NO_VALUE) << path;
  }
  EXPECT_STREQ(found, "kept");
  EXPECT_EQ(fivefold_result_proof(verdict.get()), nullptr);
}

TEST(CPoint, NamesGoBothWays) {
  for (const char* name : {"a1", "af32", "pass"}) {
    fivefold_point point{};
    check(fivefold_point_parse(name, &point));
    EXPECT_EQ(name_of(point), name);
  }
  EXPECT_THROW(name_of({-1, 0}), std::runtime_error);
}

TEST(CError, EachThreadHasItsOwnMessage) {
  EXPECT_EQ(fivefold_position_undo(nullptr), FIVEFOLD_BAD_CALL);
  std::thread([] {
    EXPECT_STREQ(fivefold_error_message(), "");
    EXPECT_EQ(failure(fivefold_engine_clear(nullptr)), "2: engine is NULL");
  }).join();
  EXPECT_STREQ(fivefold_error_message(), "position is NULL");
}

TEST(CError, ALongMessageEndsOnAWholeLetter) {
  std::string path;
  for (int i = 0; i < 1000; ++i) path += "棋";
  fivefold_records* records = nullptr;
  EXPECT_EQ(fivefold_records_open(path.c_str(), nullptr, &records), FIVEFOLD_BAD_INPUT);
  EXPECT_EQ(fivefold_error_message(), path.substr(0, 2046));
}

}  // namespace
}  // namespace fivefold::capi_test
