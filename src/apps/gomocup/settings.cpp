#include "gomocup/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "base/error.h"
#include "common/arguments.h"

namespace fivefold {
namespace {

constexpr std::int64_t kLowest = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t kHighest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t kNoTimeLimit = 2147483647;
constexpr std::int64_t kDeepest = 1000;

// Long thinks fill the default table, and can afford the time that a larger one takes to set up.
// A table no larger than a move can fill stays in the cache, and costs little to zero.
constexpr std::int64_t kTableBytesPerMs = 64 << 10;
constexpr std::int64_t kShortestTableMs = 64;
constexpr std::int64_t kLongestTableMs = 4096;

std::int64_t number(std::string_view value, std::int64_t low, std::int64_t high = kHighest) {
  const std::optional<std::int64_t> parsed = parse_integer(value);
  if (parsed && *parsed >= low && *parsed <= high) return *parsed;
  throw InputError(fmt::format("'{}' is not a valid value", value.substr(0, 40)));
}

double seconds(std::int64_t ms) {
  return static_cast<double>(std::clamp<std::int64_t>(ms, 0, kNoTimeLimit)) / 1000;
}

}  // namespace

void Settings::set(std::string_view key, std::string_view value) {
  if (key == "rule") rule_code_ = number(value, 0, 15);
  if (key == "game_type") is_piskvork_ = true;
  if (key == "usedatabase") uses_book_ = number(value, 0, 1) == 1;
  if (key == "database_readonly") is_book_read_only_ = number(value, 0, 1) == 1;
  if (key == "max_depth") max_depth_ = std::min(number(value, -1), kDeepest);
  if (key == "max_node") max_nodes_ = number(value, -1);
  if (key == "max_memory") max_memory_ = number(value, 0);
  if (key == "hash_size")
    hash_kib_ = std::min(number(value, 0), std::int64_t{1} << kMaxHashExponent);
  if (key == "thread_num")
    threads_ = std::min<std::int64_t>(number(value, 1), Resources::kMaxThreads);
  if (key == "pondering") ponders_ = number(value, 0, 1) == 1;
  if (key == "show_detail") detail_ = number(value, 0) > 3 ? 1 : static_cast<int>(number(value, 0));
  set_time(key, value);
}

// To Yixin-Board 2 is Renju, and to Piskvork a continuous game of freestyle.
Rule Settings::rule() const {
  constexpr int kExact = 1;
  constexpr int kYixinRenju = 2;
  constexpr int kRenju = 4;
  constexpr int kCaro = 8;
  const bool is_yixin_renju = rule_code_ == kYixinRenju && (is_yixin_board_ || !is_piskvork_);
  if (is_yixin_renju || (rule_code_ & kRenju) != 0) return Rule::kRenju;
  return static_cast<Rule>(rule_code_ & (kExact | kCaro));
}

void Settings::set_time(std::string_view key, std::string_view value) {
  if (key == "timeout_turn") turn_ms_ = number(value, 0);
  if (key == "time_increment") increment_ms_ = number(value, 0);
  if (key == "timeout_match") {
    match_ms_ = number(value, 0);
    if (match_ms_ == 0) left_ms_.reset();
    if (!left_ms_) spent_seconds_ = 0;
  }
  if (key == "time_left") {
    left_ms_ = number(value, kLowest);
    spent_seconds_ = 0;
  }
}

void Settings::charge_move(double move_seconds) {
  spent_seconds_ += move_seconds - seconds(increment_ms_);
}

Limits Settings::limits() const {
  Limits limits;
  limits.move_seconds = seconds(turn_ms_);
  const std::int64_t clock_ms = left_ms_.value_or(match_ms_ > 0 ? match_ms_ : kNoTimeLimit);
  if (clock_ms < kNoTimeLimit) {
    limits.clock_seconds = std::max(0.0, seconds(clock_ms) - spent_seconds_);
    limits.increment_seconds = seconds(increment_ms_);
  }
  if (max_depth_ > 0) limits.depth = static_cast<int>(max_depth_);
  if (max_nodes_ > 0) limits.nodes = max_nodes_;
  return limits;
}

Resources Settings::resources() const {
  Resources resources{.threads = static_cast<int>(threads_)};
  if (max_memory_ > 0) resources.memory_bytes = max_memory_;
  if (hash_kib_) {
    resources.table_bytes = static_cast<std::size_t>(*hash_kib_) << 10;
  } else {
    const std::int64_t move_ms = match_ms_ > 0 ? std::min(turn_ms_, match_ms_ / 10) : turn_ms_;
    const std::int64_t table_ms =
        ponders_ ? kLongestTableMs : std::clamp(move_ms, kShortestTableMs, kLongestTableMs);
    resources.table_bytes = static_cast<std::size_t>(table_ms * kTableBytesPerMs);
  }
  return resources;
}

}  // namespace fivefold
