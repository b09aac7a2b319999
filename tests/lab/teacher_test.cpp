#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "game/notation.h"
#include "game/referee.h"
#include "lab/teacher/guided_games.h"
#include "lab/teacher/guided_search.h"
#include "lab/teacher/row_sources.h"
#include "search/leaf_vcf.h"
#include "support/positions.h"

namespace fivefold::lab {
namespace {

// Answers with the built-in network. Returns how many questions there were.
int guide(GuidedSearch& search, int most_questions) {
  const std::unique_ptr<Evaluator> evaluator = default_model()->make_evaluator();
  Random random(1);
  int asked = 0;
  for (const Row* question = nullptr; asked < most_questions; ++asked) {
    if (question = search.ask(random); question == nullptr) break;
    Row row = *question;
    row.judge(*evaluator);
    search.answer(row);
  }
  return asked;
}

Rows guided_lessons(int threads) {
  constexpr std::size_t kGames = 20;
  const std::unique_ptr<Evaluator> evaluator = default_model()->make_evaluator();
  GuidedGames games({parse_mix("freestyle:15,renju:15,caro:15"), kGames, 3, 5, threads});
  Rows rows(kGames * Row::bytes_for({}));
  std::vector<Rows> lessons;
  for (int step = 0; step < 150; ++step) {
    lessons.push_back(games.step(rows));
    for (std::size_t i = 0; i < kGames; ++i) {
      Row row({}, rows, i);
      row.judge(*evaluator);
      row.write_at(rows, i);
    }
  }
  return joined(lessons);
}

TEST(Row, KeepsThePositionAndItsLastTwoMoves) {
  for (const char* moves : {"", "h8", "h8 i9", "h8 i9 a15 o1 c3"}) {
    const Position position = played(moves, Rule::kRenju);
    const Position found = Row(Board(position)).position();
    EXPECT_EQ(Board(found).hash(), Board(position).hash()) << moves;
    const std::size_t kept = std::min<std::size_t>(2, position.moves().size());
    EXPECT_TRUE(std::ranges::equal(found.moves(), std::span(position.moves()).last(kept))) << moves;
  }
}

TEST(Row, OffersOnlyTheRepliesToAThreeAndKeepsTheirOdds) {
  Row row(Board(played("g8 a1 h8 o1 i8")));
  std::vector<Row::Choice> choices = row.choices();
  ASSERT_EQ(choices.size(), 2);
  EXPECT_EQ(to_string(choices[0].cell.point()), "f8");
  EXPECT_EQ(to_string(choices[1].cell.point()), "j8");
  choices[0].logit = 5 + std::log(3.0F);
  choices[1].logit = 5;
  row.set_policy(choices);
  row.set_value(0.3);
  EXPECT_NEAR(std::exp(row.choices()[0].logit), 0.75, 0.03);
  EXPECT_NEAR(std::exp(row.choices()[1].logit), 0.25, 0.01);
  EXPECT_NEAR(row.value(), 0.3, 1e-4);
}

TEST(GuidedSearch, AsksNothingAboutAWinByFours) {
  GuidedSearch search(played("g8 a1 h8 o1 i8 a15"));
  EXPECT_EQ(guide(search, 10), 0);
  EXPECT_TRUE(search.is_over());
  EXPECT_FLOAT_EQ(search.value(), std::pow(kPlyDiscount, 3.0F));
}

TEST(GuidedSearch, BlocksAFourWithoutALesson) {
  GuidedSearch search(played("a8 h1 b8 o1 c8 o15 d8"));
  EXPECT_EQ(guide(search, 1), 1);
  EXPECT_TRUE(search.knows_only_block());
  Random random(1);
  const GuidedSearch::Conclusion conclusion = search.conclude(random);
  EXPECT_EQ(to_string(conclusion.move.point()), "e8");
  EXPECT_FALSE(conclusion.lesson);
}

TEST(GuidedSearch, ProvesAWinByThreesAndTeachesAMoveThatKeepsIt) {
  Position position = played("h8 a1 i8 o1 h9 a15");
  GuidedSearch search(position);
  EXPECT_LT(guide(search, 3000), 3000);
  ASSERT_TRUE(search.is_proved());
  EXPECT_GT(search.value(), 0.9);
  Random random(1);
  const Row lesson = search.conclude(random).lesson.value();
  position.play(std::ranges::max(lesson.choices(), {}, &Row::Choice::logit).cell.point());
  Limits limits;
  limits.nodes = 200'000;
  EXPECT_TRUE(is_loss(Searcher().search(position, limits).score()));
}

TEST(GuidedGames, TeachLegalMovesAndTheSameOnAnyThreads) {
  const auto as_set = [](const Rows& rows) {
    std::multiset<Rows> set;
    for (std::size_t i = 0; i < rows.size() / Row::bytes_for({}); ++i) {
      Rows one;
      Row({}, rows, i).append_to(one);
      set.insert(one);
    }
    return set;
  };
  const std::multiset<Rows> lessons = as_set(guided_lessons(1));
  ASSERT_GT(lessons.size(), 300);
  EXPECT_TRUE(lessons == as_set(guided_lessons(2)));
  for (const Rows& bytes : lessons) {
    const Row row({}, bytes, 0);
    double legal = 0;
    for (const auto [cell, logit] : row.choices()) {
      legal += logit > -9 && is_legal(row.position(), cell.point()) ? std::exp(logit) : 0;
    }
    ASSERT_NEAR(legal, 1, 0.05) << "with " << to_string(row.position().moves());
  }
}

TEST(RowsOfTrees, FollowTheRootAndLeaveOutWhatNeedsNoModel) {
  Rows roots;
  for (const char* moves : {"h8 i9 g7 i7", "h8 h9 i9 g7 j8"}) {
    Row(Board(played(moves))).append_to(roots);
  }
  const Rows rows = rows_of_trees(*default_model(), {}, roots, 1);
  ASSERT_GT(rows.size(), 10 * Row::bytes_for({}));
  for (std::size_t i = 0; i < rows.size() / Row::bytes_for({}); ++i) {
    Board board(Row({}, rows, i).position());
    std::uint64_t nodes = 0;
    EXPECT_EQ(board.at(Cell::at({7, 7})), Stone::kBlack);
    EXPECT_FALSE(faces_five(board) || LeafVcf(board, 10, nodes).find());
  }
}

}  // namespace
}  // namespace fivefold::lab
