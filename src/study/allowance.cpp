#include "study/allowance.h"

#include <algorithm>

namespace fivefold {
namespace {

constexpr std::uint64_t kGlanceNodes = 500;
// Only a game whose searches all end early gets this far.
constexpr std::uint64_t kLargestShare = std::uint64_t{1} << 40;

}  // namespace

Allowance::Grant Allowance::grant(double shares) const {
  const auto nodes = static_cast<std::uint64_t>(shares * static_cast<double>(share_));
  if (is_spent()) return {std::clamp<std::uint64_t>(nodes, 1, kGlanceNodes)};
  return {std::max<std::uint64_t>(nodes, 1), seconds_left(), stop_};
}

std::optional<double> Allowance::seconds_left() const {
  if (!seconds_) return std::nullopt;
  return *seconds_ - std::chrono::duration<double>(Clock::now() - start_).count();
}

Round first_round(std::optional<std::uint64_t> nodes) {
  return {nodes ? std::clamp<std::uint64_t>(*nodes / 4, 1, kLargestShare) : kGlanceNodes};
}

Round round_after(Round round, std::uint64_t nodes) {
  const bool is_last = 4 * round.share > nodes || round.share >= kLargestShare;
  return {is_last ? std::min(nodes, kLargestShare) : 2 * round.share, is_last};
}

// The last round is known beforehand, so that it can report each move as it goes. It is like any
// other, even if the time cuts it short, so that a longer review goes through the same findings.
Round round_after(Round round, double seconds_taken, double seconds_left) {
  // As a multiple of this round's time: for the next, and a good part of the one after it.
  constexpr double kRoomForTwoMore = 3.2;
  // The first round also does what is done only once, so its time foretells nothing.
  const bool has_room =
      round.share == kGlanceNodes || seconds_left > kRoomForTwoMore * seconds_taken;
  return {2 * round.share, !has_room || round.share >= kLargestShare};
}

}  // namespace fivefold
