#include "classic/explanation.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "classic/json.h"
#include "positions.h"

namespace fivefold::classic {
namespace {

using Sentences = std::vector<std::string>;

Position example() { return set_up("l13 h12 j12 i10 i9", "i13 i11"); }

Sentences words(const Position& position, std::string_view point) {
  return in_words(explain(position, map_threats(position, Color::kBlack), parse_point(point)));
}

TEST(Explanation, ListsTheWindowBehindEachWeight) {
  EXPECT_EQ(words(example(), "i12"),
            (Sentences{"i12 makes an open three in the row.",
                       "In the row, the five-window g12-k12 has the stones h12 j12 and the cross "
                       "point k12: worth 100.",
                       "In the falling diagonal, the six-window f15-k10 has no stone and the cross "
                       "points i12 j11: worth 1.",
                       "The sum is 101, which earns grade 106."}));
}

TEST(Explanation, SaysWhyThereIsNoGrade) {
  EXPECT_EQ(words(example(), "g12").back(),
            "No grade: the sum of 110 asks for 108, but that goes to j11, with 111.");
  EXPECT_EQ(words(example(), "k12").back(),
            "No grade: only a move that makes one open three or one four is graded.");
  EXPECT_EQ(words(set_up("a1 a2 a3", "b4 b5"), "a5").back(),
            "No grade: it lies in no full window, so it prepares no other threat.");
  EXPECT_EQ(words(set_up("f5 g5 h6 h7", "", Rule::kRenju), "h5").front(),
            "h5 is forbidden, so it counts as no threat.");
}

TEST(Explanation, ShowsTheWindowThatDelaysAPoint) {
  const Position position = set_up("h12 i12 j12 k10 k9", "g12 k8");
  const Explanation explanation =
      explain(position, map_threats(position, Color::kBlack), parse_point("j11"));
  ASSERT_FALSE(explanation.delaying.empty());
  EXPECT_EQ(to_string(explanation.delaying.front().cross_points), "j10 j11");
}

TEST(Explanation, NeedsAnEmptyPoint) {
  for (const char* point : {"h12", "t1", "pass"}) {
    EXPECT_THROW(words(example(), point), InputError) << point;
  }
}

TEST(ExplanationProperty, TheWorthsAddUpToTheSum) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Position position = random_position(seed);
    const ThreatMap map = map_threats(position, position.turn());
    for (const Point point : position.points_with(Stone::kEmpty)) {
      if (map.points[point].flag == 0) continue;
      const Explanation explanation = explain(position, map, point);
      int sum = 0;
      for (const LoadedWindow& loaded : explanation.earning) sum += loaded.window.worth();
      ASSERT_EQ(sum, map.points[point].sum) << "seed " << seed << ", " << to_string(point);
      ASSERT_EQ(explanation.delaying.empty(), !map.points[point].is_delayed()) << "seed " << seed;
    }
  }
}

TEST(ThreatsJson, HoldsEveryStageAndTheExplanation) {
  const Json json = threats_json(example(), {.explained = parse_point("g12")});
  EXPECT_EQ(
      json["black"]["j11"].dump(),
      R"({"predict_low":108,"threat":"open-three","attacks":[0,0,100,0],"flag":100,)"
      R"("delayed":false,"forbidden":false,"weights":[0,10,100,1],"sum":111,"candidate":108})");
  EXPECT_EQ(json["white"].dump(), "{}");
  EXPECT_EQ(json["best_sums"]["black"].dump(), R"({"106":101,"108":111})");
  EXPECT_EQ(json["classic_move"].dump(), R"({"move":"k12","reason":"double-three"})");
  EXPECT_EQ(json["explain"]["black"]["beaten_by"].dump(), R"(["j11"])");
  EXPECT_EQ(json["explain"]["black"]["earning"][0].dump(),
            R"({"from":"g12","to":"k12","direction":"row","length":5,"stones":["h12","j12"],)"
            R"("cross_points":["k12"],"overfull":false,"worth":100})");
}

TEST(ThreatsJson, ListsIdleWindowsOnlyOnRequest) {
  const Position empty({5, 5});
  EXPECT_EQ(threats_json(empty)["windows"]["white"].size(), 0U);
  EXPECT_EQ(threats_json(empty, {std::nullopt, true})["windows"]["white"].size(), 12U);
}

TEST(ThreatsJson, HasNoMoveOnceTheGameIsOver) {
  EXPECT_TRUE(threats_json(set_up("a1 b1 c1 d1 e1", ""))["classic_move"].is_null());
}

}  // namespace
}  // namespace fivefold::classic
