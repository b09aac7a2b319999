#include <gtest/gtest.h>

#include <cmath>
#include <optional>

#include "base/bytes.h"
#include "base/parallel.h"
#include "base/random.h"
#include "search/claims.h"
#include "search/logarithm.h"
#include "search/shortlist.h"
#include "search/table.h"
#include "search/time_control.h"

namespace fivefold {
namespace {

TEST(Claims, LastAsLongAsTheirHoldAndGiveWayToALaterOne) {
  constexpr std::uint64_t kFirst = 5;
  constexpr std::uint64_t kSameSlot = kFirst + (std::uint64_t{1} << 40);
  Claims claims;
  std::optional<Claims::Hold> first(std::in_place, &claims, kFirst);
  EXPECT_TRUE(claims.has(kFirst));
  EXPECT_FALSE(claims.has(kSameSlot));
  {
    const Claims::Hold later(&claims, kSameSlot);
    first.reset();
    EXPECT_TRUE(claims.has(kSameSlot));
  }
  EXPECT_FALSE(claims.has(kFirst));
  EXPECT_FALSE(claims.has(kSameSlot));
}

TEST(Shortlists, ThreadsShareThemAndNeverSeeAMixOfTwo) {
  Shortlists shortlists(2);
  std::atomic<int> fills = 0;
  // All of these want the same slot.
  const auto is_right = [&](int row) {
    const Shortlist found = shortlists.of(std::uint64_t{1} << (40 + row), [&](Shortlist& list) {
      std::array<Cell, Shortlist::kMostMoves> cells;
      for (int x = 0; x < std::ssize(cells); ++x) cells[x] = Cell::at({x, row});
      list.fill(cells, std::array<int, Shortlist::kMostMoves>(), 0);
      ++fills;
    });
    bool right = found.size() == Shortlist::kMostMoves;
    for (int x = 0; x < found.size(); ++x) right &= found.cell(x) == Cell::at({x, row});
    return right;
  };
  std::jthread([&] { EXPECT_TRUE(is_right(0)); }).join();
  EXPECT_TRUE(is_right(0));
  EXPECT_EQ(fills, 1);
  shortlists.clear();
  EXPECT_TRUE(is_right(0));
  EXPECT_EQ(fills, 2);

  ThreadGroup(2).run([&](int thread) {
    Random random(thread);
    for (int i = 0; i < 30'000; ++i) ASSERT_TRUE(is_right(random.below(3)));
  });
}

TEST(Table, ClearingForgetsAFewEntriesAndVeryMany) {
  Table table;
  table.resize(std::size_t{4} << 20);
  for (const std::uint64_t count : {100, 50'000, 100}) {
    TableEntry entry;
    entry.evaluation = 1;
    for (std::uint64_t i = 1; i <= count; ++i) table.store(scramble(i), entry);
    EXPECT_TRUE(table.find(scramble(count)));
    table.clear();
    for (std::uint64_t i = 1; i <= count; ++i) ASSERT_FALSE(table.find(scramble(i))) << count;
  }
}

TEST(Logarithm, FollowsTheRealOne) {
  for (unsigned value = 1; value < 1U << 26; value += 1 + value / 50) {
    EXPECT_NEAR(fixed_log(value), std::log(value) * kLogitsPerNat, 2) << value;
  }
  for (int gap = 0; gap < 2000; ++gap) {
    EXPECT_NEAR(share_of(gap), kCertainty * std::exp(-1.0 * gap / kLogitsPerNat), 2) << gap;
  }
}

TEST(Table, ReturnsWhatWasStoredUntilCleared) {
  Table table;
  table.resize(1 << 20);
  const std::uint64_t hash = scramble(1);
  table.store(hash, {Cell::at({21, 21}), loss_in(7), -kMaxEvaluation, 1600, Bound::kUpper, true});
  const TableEntry entry = table.find(hash).value_or(TableEntry{});
  EXPECT_TRUE(entry.move == Cell::at({21, 21}));
  EXPECT_EQ(entry.score, loss_in(7));
  EXPECT_EQ(entry.evaluation, -kMaxEvaluation);
  EXPECT_EQ(entry.depth, 1600);
  EXPECT_EQ(entry.bound, Bound::kUpper);
  EXPECT_TRUE(entry.no_vcf);
  EXPECT_FALSE(table.find(hash ^ 1));
  table.clear();
  EXPECT_FALSE(table.find(hash));
}

TEST(Table, KeepsEveryDoubtBesideEveryEvaluation) {
  Table table;
  table.resize(0);
  for (const Score evaluation : {-kMaxEvaluation, -1, 0, kMaxEvaluation}) {
    for (int doubt = kLeastDoubt; doubt <= kMostDoubt; ++doubt) {
      table.store(1, {.evaluation = evaluation, .doubt = doubt});
      EXPECT_EQ(table.find(1).value_or(TableEntry{}).evaluation, evaluation);
      EXPECT_EQ(table.find(1).value_or(TableEntry{}).doubt, doubt);
    }
  }
}

TEST(Table, AnEntryOfVersion1HasTheUsualDoubt) {
  Table table;
  table.resize(0);
  for (const Score evaluation : {-700, 700}) {
    std::string bytes;
    put<std::uint64_t>(bytes, 1);
    put<std::uint64_t>(bytes, std::uint64_t{static_cast<std::uint16_t>(evaluation)} << 16);
    table.restore(bytes);
    EXPECT_EQ(table.find(1).value_or(TableEntry{}).evaluation, evaluation);
    EXPECT_EQ(table.find(1).value_or(TableEntry{.doubt = 1}).doubt, 0);
  }
}

TEST(TimeControl, KeepsAReserveWithinTheMoveLimit) {
  Limits limits;
  EXPECT_FALSE(TimeControl(limits, 200).deadline());
  limits.move_seconds = 0.2;
  EXPECT_NEAR(TimeControl(limits, 200).deadline().value_or(0), 0.19, 0.005);
  limits.move_seconds = 0;
  EXPECT_TRUE(TimeControl(limits, 200).is_past_deadline());
}

TEST(TimeControl, AClockLastsUntilTheBoardIsFull) {
  for (const double seconds : {1.0, 20.0, 1000.0}) {
    Limits limits;
    limits.clock_seconds = seconds;
    for (int empty = 484; empty > 0; empty -= 2) {
      *limits.clock_seconds -= TimeControl(limits, empty).deadline().value_or(seconds) + 0.001;
      ASSERT_GT(*limits.clock_seconds, 0) << seconds << " s, " << empty << " empty";
    }
  }
}

}  // namespace
}  // namespace fivefold
