#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace fivefold::solve {

// Remembers a small value for each key, and may forget. It starts tiny and grows with use.
class Cache {
 public:
  using Value = std::uint16_t;
  static constexpr int kValueBits = 10;

  void reset(std::size_t max_bytes) {
    max_size_ = std::clamp(std::bit_floor(max_bytes / sizeof(std::uint64_t)), kMinSize, kMaxSize);
    entries_.assign(kMinSize, 0);
    stores_ = 0;
  }

  // Grows to the full size, after which any number of threads may use it at once.
  void share() {
    while (entries_.size() < max_size_) grow();
  }

  [[nodiscard]] std::optional<Value> find(std::uint64_t key) {
    const std::uint64_t entry = slot(key).load(std::memory_order_relaxed);
    if (((entry ^ key) >> kValueBits) != 0) return std::nullopt;
    return static_cast<Value>(entry & kValueMask);
  }

  void store(std::uint64_t key, Value value) {
    if (entries_.size() < max_size_ && ++stores_ > entries_.size() / 2) grow();
    slot(key).store((key & ~kValueMask) | value, std::memory_order_relaxed);
  }

 private:
  static constexpr std::uint64_t kValueMask = (1U << kValueBits) - 1;
  static constexpr std::size_t kMinSize = 1 << 10;
  static constexpr std::size_t kMaxSize = 1 << 21;

  std::atomic_ref<std::uint64_t> slot(std::uint64_t key) {
    return std::atomic_ref(entries_[key >> kValueBits & (entries_.size() - 1)]);
  }

  // An entry belongs in one of the two copies, and in the other it matches no key.
  void grow() {
    const std::size_t size = entries_.size();
    entries_.resize(2 * size);
    std::copy_n(entries_.data(), size, entries_.data() + size);
  }

  std::vector<std::uint64_t> entries_;
  std::size_t max_size_ = 0;
  std::size_t stores_ = 0;
};

}  // namespace fivefold::solve
