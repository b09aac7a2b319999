#include "search/move_picker.h"

#include <gtest/gtest.h>

#include <map>

#include "eval/model.h"
#include "support/crowded.h"

namespace fivefold {
namespace {

// By a cell's index, how much likelier the likeliest move is.
std::map<int, int> gaps_of(Evaluator& evaluator, const Board& board) {
  std::vector<Cell> cells;
  const CellSet moves = forced_replies(board).value_or(board.empty_cells());
  for (const Cell cell : moves) cells.push_back(cell);
  std::vector<int> logits(cells.size());
  evaluator.policy(board, cells, logits);
  std::map<int, int> gaps;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    gaps[cells[i].index()] = std::ranges::max(logits) - logits[i];
  }
  return gaps;
}

TEST(MovePicker, GivesBackEveryMoveThatItAgreedToPutOff) {
  const auto evaluator = default_model()->make_evaluator();
  const History history;
  const Tunables tunables;
  const Board board{Position()};
  MovePicker picker(board, {*evaluator, history, tunables, Cell::none()}, Cell::none(),
                    Cell::none());
  std::vector<int> kept;
  while (const std::optional<PickedMove> move = picker.next()) {
    if (picker.put_off(*move)) kept.push_back(move->cell.index());
  }
  EXPECT_EQ(picker.waiting(), 8);
  std::vector<int> resumed;
  while (const std::optional<PickedMove> move = picker.resume())
    resumed.push_back(move->cell.index());
  EXPECT_EQ(resumed, kept);
  EXPECT_EQ(picker.waiting(), 0);
}

TEST(MovePicker, HandsOutEveryMoveOnceAsThePolicyRanksItWithOrWithoutAShortlistInHand) {
  const auto model = default_model();
  const auto evaluator = model->make_evaluator();
  const History history;
  const Tunables tunables;
  Shortlists shortlists;
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Board board(crowded_position({15, 15}, kRules[seed % 5], random, 3 + random.below(25)));
    const std::map<int, int> gaps = gaps_of(*evaluator, board);
    if (gaps.empty() || board.count(board.turn(), Threat::kFive) > 0) continue;
    const Cell table_move = Cell::from_index(gaps.rbegin()->first);
    const Cell skipped = gaps.size() > 1 ? Cell::from_index(gaps.begin()->first) : Cell::none();

    for (Shortlists* known : {static_cast<Shortlists*>(nullptr), &shortlists, &shortlists}) {
      MovePicker picker(board, {*evaluator, history, tunables, Cell::none(), nullptr, known},
                        table_move, skipped);
      std::map<int, int> left = gaps;
      left.erase(skipped.index());
      ASSERT_TRUE(picker.next().value_or(PickedMove{skipped}).cell == table_move);
      left.erase(table_move.index());
      do {
        int last_gap = 0;
        while (const std::optional<PickedMove> move = picker.next()) {
          ASSERT_EQ(left.erase(move->cell.index()), 1) << seed;
          const int gap = std::min(gaps.at(move->cell.index()), 7 * kLogitsPerNat);
          EXPECT_GE(gap, last_gap - 2) << seed;
          last_gap = gap;
          ++checked;
        }
      } while (picker.widen());
      EXPECT_TRUE(left.empty()) << seed;
    }
  }
  EXPECT_GT(checked, 5000);
}

}  // namespace
}  // namespace fivefold
