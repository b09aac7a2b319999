#include "board/board.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "support/crowded.h"

namespace fivefold {
namespace {

Size random_size(Random& random) { return {random.between(5, 22), random.between(5, 22)}; }

Cell random_empty_cell(const Board& board, Random& random) {
  const CellSet cells = board.candidates();
  int skip = random.below(cells.size());
  for (const Cell cell : cells) {
    if (skip-- == 0) return cell;
  }
  return Cell::none();
}

void expect_agrees_with_referee(const Board& board) {
  const Position position = board.position();
  for (const Cell cell : board.empty_cells()) {
    for (const Color color : kColors) {
      ASSERT_EQ(board.threat(color, cell) == Threat::kFive,
                !winning_run_through(position, cell.point(), color).empty())
          << to_string(cell.point()) << ' ' << set_up_options(position);
    }
    ASSERT_EQ(board.is_foul(Color::kBlack, cell), find_foul(position, cell.point()).has_value())
        << to_string(cell.point()) << ' ' << set_up_options(position);
  }
}

void expect_equals_rebuild(const Board& board) {
  const Board fresh(board.position());
  ASSERT_EQ(board.hash(), fresh.hash());
  ASSERT_EQ(board.empty_count(), fresh.empty_count());
  ASSERT_TRUE(board.empty_cells() == fresh.empty_cells());
  for (const Color color : kColors) {
    for (const Point point : board.size().points()) {
      ASSERT_EQ(board.threat(color, Cell::at(point)), fresh.threat(color, Cell::at(point)));
    }
    for (int i = static_cast<int>(Threat::kDoubleThree); i < kThreatCount; ++i) {
      const auto threat = static_cast<Threat>(i);
      ASSERT_TRUE(board.cells(color, threat) == fresh.cells(color, threat));
      ASSERT_EQ(board.count(color, threat), board.cells(color, threat).size());
    }
  }
}

TEST(Board, AgreesWithTheRefereeAfterMovesAndUndos) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Size size = random_size(random);
    Position start = crowded_position(size, kRules[seed % 5], random, 50, 0.3 + seed % 3 * 0.2);
    if (seed % 4 == 0) start.set(size.centre(), Stone::kWall);
    Board board(start);
    for (int step = 0; step < 30; ++step) {
      if (board.ply() > 0 && random.chance(0.35)) {
        board.undo();
      } else if (board.empty_count() == 0 || random.chance(0.1)) {
        board.pass();
      } else {
        board.play(random_empty_cell(board, random));
      }
      if (step % 3 != 0) continue;
      ASSERT_NO_FATAL_FAILURE(expect_equals_rebuild(board));
      ASSERT_NO_FATAL_FAILURE(expect_agrees_with_referee(board));
    }
  }
}

TEST(Board, ThreatsEqualARebuildWhileASmallBoardFills) {
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Board board(Position({random.between(5, 12), random.between(5, 7)}, kRules[seed % 5]));
    while (board.empty_count() > 0) {
      // Runs of one colour make the overlines and double fours that alternate moves seldom do.
      if (index_of(board.turn()) == static_cast<int>(seed % 2) && random.chance(0.7)) board.pass();
      board.play(random_empty_cell(board, random));
      ASSERT_NO_FATAL_FAILURE(expect_equals_rebuild(board));
    }
  }
}

TEST(Board, FoulsMatchTheRefereeWhereBlackIsDense) {
  int false_double_threes = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Board board(crowded_position({11, 11}, Rule::kRenju, random, 18 + seed % 25, 0.85));
    ASSERT_NO_FATAL_FAILURE(expect_agrees_with_referee(board));
    for (const Cell cell : board.cells(Color::kBlack, Threat::kDoubleThree)) {
      false_double_threes += board.is_foul(Color::kBlack, cell) ? 0 : 1;
    }
  }
  EXPECT_GT(false_double_threes, 100);
}

TEST(Board, TheEightSymmetriesAgree) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Random random(seed);
    const Position position =
        crowded_position(random_size(random), kRules[seed % 5], random, 40, 0.7);
    const Board board(position);
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      const Board image(transformed(position, symmetry));
      for (const Cell cell : board.empty_cells()) {
        const Cell twin = Cell::at(transformed(cell.point(), position.size(), symmetry));
        for (const Color color : kColors) {
          ASSERT_EQ(board.threat(color, cell), image.threat(color, twin)) << seed;
          ASSERT_EQ(board.is_foul(color, cell), image.is_foul(color, twin)) << seed;
        }
      }
    }
  }
}

TEST(Board, CandidatesAreTheCellsNearAStone) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Position position = crowded_position(random_size(random), Rule::kFreestyle, random, 3);
    CellSet expected;
    for (const Point point : position.points_with(Stone::kEmpty)) {
      for (const Point stone : position.size().points()) {
        const int dx = std::abs(point.x - stone.x);
        const int dy = std::abs(point.y - stone.y);
        const bool near = std::max(dx, dy) <= 2 || (dx % 3 + dy % 3 == 0 && std::max(dx, dy) == 3);
        if (near && !position.is_empty(stone)) expected.insert(Cell::at(point));
      }
    }
    EXPECT_TRUE(Board(position).candidates() == expected) << seed;
  }
}

TEST(Board, RemembersThePositionsLastMoves) {
  Position position;
  for (const Point move : parse_points("a1 h8 i9")) position.play(move);
  const Board board(position);
  EXPECT_EQ(to_string(board.move_at(-1).point()), "i9");
  EXPECT_EQ(to_string(board.move_at(-2).point()), "h8");
}

TEST(Board, RefusesASideOverItsLimit) { EXPECT_THROW(Board(Position({23, 10})), InputError); }

}  // namespace
}  // namespace fivefold
