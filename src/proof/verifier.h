#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "base/shard.h"
#include "proof/proof.h"

namespace fivefold {

struct VerifyOptions {
  // A step is one move played, or about as much other work. A proof is refused if its root or
  // one of its lemmas needs more.
  std::uint64_t max_steps = 1'000'000'000;
  // The caller's flag, which any thread may set. A check that is stopped is a refusal.
  const std::atomic<bool>* stop = nullptr;
  // Called about once in a million steps.
  std::function<void(std::uint64_t steps)> on_progress;
  // Called after each part: the root, or a lemma. No two calls of either overlap.
  std::function<void(std::size_t done, std::size_t parts)> on_part = {};
  int threads = 1;
  // Of the parts. The proof holds if every shard does.
  Shard shard = {};
};

struct Verification {
  bool valid = false;
  std::string reason;       // Why the proof is refused.
  std::vector<Point> line;  // The play from the proof's position to where it breaks.
  std::uint64_t steps = 0;
  std::optional<std::size_t> lemma = std::nullopt;  // If the line starts at its position instead.
  bool is_over_limit = false;
};

// Plays the strategy against every legal reply. Throws InputError if the proof is not well formed.
[[nodiscard]] Verification verify(const Proof& proof, const VerifyOptions& options = {});

// {"valid", "position", "winner", "reason", "line", "lemma", "nodes", "lemmas", "steps"}
[[nodiscard]] nlohmann::ordered_json to_json(const Proof& proof, const Verification& verification);

}  // namespace fivefold
