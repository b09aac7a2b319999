#include "study/allowance.h"

#include <gtest/gtest.h>

#include <vector>

namespace fivefold {
namespace {

std::vector<std::uint64_t> shares_up_to(std::uint64_t nodes) {
  Round round = first_round(nodes);
  std::vector<std::uint64_t> shares{round.share};
  while (!round.is_last) shares.push_back((round = round_after(round, nodes)).share);
  return shares;
}

TEST(Rounds, EndAtTheLimitOfNodes) {
  EXPECT_EQ(shares_up_to(1'001), (std::vector<std::uint64_t>{250, 500, 1'001}));
  EXPECT_EQ(shares_up_to(1).back(), 1);
  EXPECT_EQ(shares_up_to(UINT64_MAX).size(), 2);
}

TEST(Rounds, TheClockDecidesWhichIsLastButNotItsShare) {
  const auto after = [](double seconds_left) {
    const Round round = round_after({1'000}, 1, seconds_left);
    return std::pair(static_cast<int>(round.share), round.is_last);
  };
  EXPECT_EQ(after(10), std::pair(2'000, false));
  EXPECT_EQ(after(4), std::pair(2'000, false));
  EXPECT_EQ(after(2), std::pair(2'000, true));
}

}  // namespace
}  // namespace fivefold
