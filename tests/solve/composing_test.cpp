#include <gtest/gtest.h>

#include <algorithm>

#include "game/fouls.h"
#include "proof/verifier.h"
#include "solve/solver.h"
#include "support/crowded.h"
#include "support/positions.h"

namespace fivefold {
namespace {

SolveOptions asking(SolveMode mode, std::uint64_t nodes = 2'000'000) {
  SolveOptions options;
  options.mode = mode;
  options.nodes = nodes;
  return options;
}

std::string starts(const FirstMoves& found, bool are_spare) {
  std::vector<Point> moves;
  for (const FirstMoves::Win& win : found.wins) {
    if (win.is_spare == are_spare) moves.push_back(win.line.front());
  }
  std::ranges::sort(moves);
  return to_string(moves);
}

TEST(FirstMoves, TellTwoSolutionsFromSpareFours) {
  // Two forks of fours, and in the corner a four that leads nowhere.
  const Position position =
      set_up("b8 c8 d8 e5 e6 e7 k12 l12 m12 n13 n11 n14 m1 n1 o1", "a8 e4 j12 n15");
  const FirstMoves found = Solver().first_moves(position, asking(SolveMode::kVcf));
  EXPECT_EQ(starts(found, false), "e8 n12");
  EXPECT_EQ(starts(found, true), "e9 f8 k1 l1 n10 o12");
  EXPECT_TRUE(found.undecided.empty());
}

TEST(FirstMoves, AreThoseThatWinOneByOne) {
  Solver solver;
  std::size_t wins = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    const Position position = crowded_position({9, 9}, kRules[seed % 3], random, 22);
    const FirstMoves found = solver.first_moves(position, asking(SolveMode::kVcf));
    for (const Point move : position.points_with(Stone::kEmpty)) {
      const bool is_win =
          is_legal(position, move) &&
          solver.solve_move(position, move, asking(SolveMode::kVcf)).outcome == Outcome::kWin;
      EXPECT_EQ(std::ranges::any_of(found.wins,
                                    [&](const auto& win) { return win.line.front() == move; }),
                is_win)
          << seed;
    }
    wins += found.wins.size();
  }
  EXPECT_GT(wins, 0);
}

TEST(FirstMoves, ALimitLeavesMovesUndecided) {
  const FirstMoves found =
      Solver().first_moves(played("h8 h9 i9 g7"), asking(SolveMode::kFull, 1000));
  EXPECT_EQ(found.undecided.size(), 221);
}

TEST(Shortest, ByThreatsPrefersAForkToALongRowOfFours) {
  // Fours win in four moves and then the five; the two threes at k12, in two and the five.
  const Position position = set_up("b2 c2 d2 e3 e4 d5 c6 i12 j12 k13 k11", "a2 e1 b7 a15 o1");
  SolveOptions options = asking(SolveMode::kVct);
  options.shortest_by_threats = true;
  const Solution solution = Solver().solve(position, options);
  EXPECT_TRUE(solution.is_shortest);
  EXPECT_EQ(solution.line.size(), 5);
  EXPECT_TRUE(verify(solution.proof.value(), {}).valid);
}

TEST(Unknown, NamesACandidateAndGoesOnWhenAskedAgain) {
  const Position position = played("h8 h9 i9 g7 i7 a1");
  Solver solver;
  const Solution whole = solver.solve(position, asking(SolveMode::kFull));
  ASSERT_EQ(whole.outcome, Outcome::kWin);
  SolveOptions part = asking(SolveMode::kFull, whole.nodes / 3);
  const Solution first = solver.solve(position, part);
  ASSERT_EQ(first.outcome, Outcome::kUnknown);
  EXPECT_TRUE(first.candidate);

  part.resumes = true;
  int calls = 1;
  while (calls < 20 && solver.solve(position, part).outcome == Outcome::kUnknown) ++calls;
  EXPECT_LT(calls, 20);
}

}  // namespace
}  // namespace fivefold
