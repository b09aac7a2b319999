#include "search/table.h"

#include <algorithm>
#include <climits>
#include <span>
#include <utility>
#include "base/bytes.h"

namespace fivefold {

void Table::resize(std::size_t bytes) {
  const std::size_t buckets = std::clamp<std::size_t>(bytes / sizeof(Bucket), 1024, UINT32_MAX);
  if (buckets == buckets_) return;
  buffer_ = {};  // First, so that the two tables never exist together.
  buckets_ = 0;
  buffer_ = LargeBuffer(buckets * sizeof(Bucket));
  buckets_ = buckets;
  used_count_ = 0;
}

// Fresh pages are zeroed only as the search reaches them, so no move waits for a large table.
void Table::clear() {
  age_ = 0;
  if (used_count_ >= used_.size()) return resize(std::exchange(buckets_, 0) * sizeof(Bucket));
  for (const std::uint32_t index : std::span(used_).first(used_count_.exchange(0))) {
    for (Slot& slot : buffer_.as<Bucket>()[index].slots) {
      slot.check.store(0, std::memory_order_relaxed);
      slot.data.store(0, std::memory_order_relaxed);
    }
  }
}

void Table::note_first_use(const Bucket& used) {
  if (used_count_.load(std::memory_order_relaxed) >= used_.size()) return;
  const std::size_t place = used_count_.fetch_add(1, std::memory_order_relaxed);
  if (place < used_.size()) used_[place] = static_cast<std::uint32_t>(&used - buffer_.as<Bucket>());
}

void Table::store(std::uint64_t hash, const TableEntry& entry) {
  constexpr int kDepthPerAge = 4 * kPly;
  constexpr Depth kKeepDeeperBy = 3 * kPly;

  Packed fresh{entry.score,
               entry.evaluation,
               entry.doubt ^ (entry.evaluation < 0 ? -1 : 0),
               static_cast<std::uint64_t>(entry.move.index()),
               static_cast<std::uint64_t>(entry.depth),
               static_cast<std::uint64_t>(entry.bound),
               entry.no_vcf ? 1U : 0U,
               age_};
  Slot* victim = nullptr;
  int least_worth = INT_MAX;
  for (Slot& slot : bucket(hash).slots) {
    const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
    const auto old = std::bit_cast<Packed>(data);
    const auto old_depth = static_cast<Depth>(old.depth);
    if ((slot.check.load(std::memory_order_relaxed) ^ data) == hash) {
      if (old.age == age_ && old_depth > entry.depth + kKeepDeeperBy &&
          entry.bound != Bound::kExact && !is_decided(entry.score)) {
        return;
      }
      if (entry.move == Cell::none()) fresh.move = old.move;
      victim = &slot;
      break;
    }
    const auto searches_ago = static_cast<int>((age_ + kAges - old.age) % kAges);
    const int worth = data == 0 ? INT_MIN : old_depth - kDepthPerAge * searches_ago;
    if (worth < least_worth) {
      least_worth = worth;
      victim = &slot;
    }
  }
  if (least_worth == INT_MIN) note_first_use(bucket(hash));
  const auto data = std::bit_cast<std::uint64_t>(fresh);
  victim->data.store(data, std::memory_order_relaxed);
  victim->check.store(hash ^ data, std::memory_order_relaxed);
}

double Table::usage() const {
  constexpr std::size_t kSample = 1024;
  std::size_t used = 0;
  for (const Bucket& bucket : std::span(buffer_.as<Bucket>(), std::min(buckets_, kSample))) {
    for (const Slot& slot : bucket.slots) used += slot.data != 0 ? 1 : 0;
  }
  return static_cast<double>(used) / (kSample * std::tuple_size_v<decltype(Bucket::slots)>);
}

std::string Table::dump(std::size_t most_entries) const {
  std::string bytes;
  for (const Bucket& bucket : std::span(buffer_.as<Bucket>(), buckets_)) {
    for (const Slot& slot : bucket.slots) {
      if (slot.data == 0 || bytes.size() >= most_entries * sizeof(Slot)) continue;
      put<std::uint64_t>(bytes, slot.check ^ slot.data);
      put<std::uint64_t>(bytes, slot.data);
    }
  }
  return bytes;
}

void Table::restore(std::string_view bytes) {
  for (ByteReader reader(bytes); reader.remaining() >= sizeof(Slot);) {
    const auto hash = reader.take<std::uint64_t>();
    store(hash, unpack(reader.take<std::uint64_t>()));
  }
}

}  // namespace fivefold
