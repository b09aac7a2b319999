#include "solve/guide.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "board/tactics.h"
#include "solve/blocking_draw.h"

namespace fivefold::solve {
namespace {

constexpr int kFirstAttacks = 6;
constexpr float kHeaviestWeight = 4000;

// An attack's weight is kStep times its odds against the likeliest one, to this power.
constexpr float kAttackPower = 0.22F;
constexpr float kStep = 1.8F;
// Added to the weight of a four that builds nothing, whose forced reply makes it seem cheap.
constexpr float kIdleFourNats = 0.5F;
// What an untried attack is expected to cost, in nats, by the shape it makes.
constexpr float kThreeNats = 0.7F;
constexpr float kQuietNats = 2.3F;
// A reply costs this much, plus its odds against the likeliest one.
constexpr float kLeastReply = 0.1F;
// The cost of a position doubles at kEvenScore, and then grows by e for each kScorePerNat less.
constexpr float kEvenScore = 400;
constexpr float kScorePerNat = 500;

float nats(int logits) { return static_cast<float>(logits) / kLogitsPerNat; }

float shape_nats(Threat threat) {
  if (threat >= Threat::kDoubleThree) return 0;
  return threat == Threat::kThree ? kThreeNats : kQuietNats;
}

// An entry of order_ holds a priority and an index into cells_.
int entry_of(int priority, int index) { return priority * Cell::kCount + index; }
int index_in(int entry) { return entry & (Cell::kCount - 1); }

}  // namespace

int Guide::rank(const CellSet& moves, bool attacker_moves) {
  cells_.clear();
  for (const Cell cell : moves) cells_.push_back(cell);
  logits_.assign(cells_.size(), 0);
  if (cells_.size() <= 1) return 0;
  // The model plays to win, but a draw is shown soonest by plain blocking.
  if (!attacker_moves && rate_blocks(board_, cells_, logits_)) {
    for (int& logit : logits_) logit *= kLogitsPerNat / 4;
  } else {
    evaluator_.policy(board_, cells_, logits_);
  }
  return *std::max_element(logits_.begin(), logits_.end());
}

Cost Guide::hardness(bool attacker_moves) {
  if (faces_five(board_)) return 1;
  const auto score = static_cast<float>(evaluator_.value(board_) * (attacker_moves ? 1 : -1));
  return 1 + std::exp((kEvenScore - score) / kScorePerNat);
}

void Guide::add_attacks(const CellSet& moves, Node& node) {
  CellSet listed;
  for (const Edge& edge : node.edges) listed.insert(edge.move);
  const int top = rank(moves, true);
  const auto weight_nats = [&](int index) {
    const bool is_idle = board_.threat(board_.turn(), cells_[index]) == Threat::kFour;
    return kAttackPower * nats(top - logits_[index]) + (is_idle ? kIdleFourNats : 0);
  };
  const auto cost_nats = [&](int index) {
    return shape_nats(board_.threat(board_.turn(), cells_[index]));
  };

  order_.clear();
  for (int index = 0; index < std::ssize(cells_); ++index) {
    if (listed.contains(cells_[index])) continue;
    const float total = weight_nats(index) + cost_nats(index);
    order_.push_back(entry_of(static_cast<int>(total * kLogitsPerNat), index));
  }
  const auto wanted = std::max<std::ptrdiff_t>(kFirstAttacks, std::ssize(node.edges));
  const auto sorted_end = order_.begin() + std::min(wanted + 1, std::ssize(order_));
  std::partial_sort(order_.begin(), sorted_end, order_.end());

  const Cost base = order_.empty() ? 1 : hardness(true);
  node.rest = kDisproved;
  for (auto entry = order_.begin(); entry != sorted_end; ++entry) {
    const int index = index_in(*entry);
    const Cost cost = base * std::exp(cost_nats(index));
    const float weight =
        cells_.size() == 1 ? 1 : std::min(kStep * std::exp(weight_nats(index)), kHeaviestWeight);
    if (entry - order_.begin() == wanted) {
      node.rest = cost * weight;
    } else {
      const auto fixed = static_cast<std::uint16_t>(std::lround(weight * Edge::kUnitWeight));
      node.edges.push_back({nullptr, cost, cells_[index], fixed});
    }
  }
}

void Guide::add_replies(const CellSet& replies, int most, Node& node) {
  if (replies.empty()) return;
  const int top = rank(replies, false);
  order_.clear();
  for (int index = 0; index < std::ssize(cells_); ++index) {
    order_.push_back(entry_of(top - logits_[index], index));
  }
  const auto sorted_end = order_.begin() + std::min<std::ptrdiff_t>(most, std::ssize(order_));
  std::partial_sort(order_.begin(), sorted_end, order_.end());

  const Cost base = hardness(false);
  for (auto entry = order_.begin(); entry != sorted_end; ++entry) {
    const int index = index_in(*entry);
    const float share = kLeastReply + std::exp(nats(logits_[index] - top));
    node.edges.push_back({nullptr, base * share, cells_[index]});
  }
}

}  // namespace fivefold::solve
