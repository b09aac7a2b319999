#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace fivefold {

// The positions that threads are searching, so that each can start on other moves. This is ABDADA
// (Weill), as Kerrigan simplified it. A claim is only advice: one that is lost costs time alone.
class Claims {
 public:
  // Claims a position for as long as it lives. Without Claims it does nothing.
  class Hold {
   public:
    Hold(Claims* claims, std::uint64_t hash) : claims_(claims), hash_(hash) {
      if (claims_ != nullptr) claims_->slots_[hash % kSlots].store(hash, std::memory_order_relaxed);
    }
    ~Hold() {
      if (claims_ != nullptr && claims_->has(hash_)) {
        claims_->slots_[hash_ % kSlots].store(0, std::memory_order_relaxed);
      }
    }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;

   private:
    Claims* claims_;
    std::uint64_t hash_;
  };

  [[nodiscard]] bool has(std::uint64_t hash) const {
    return slots_[hash % kSlots].load(std::memory_order_relaxed) == hash;
  }

 private:
  static constexpr std::uint64_t kSlots = 4096;

  std::array<std::atomic<std::uint64_t>, kSlots> slots_{};
};

}  // namespace fivefold
