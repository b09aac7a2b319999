#include "proof/verifier.h"

#include <fmt/core.h>

#include <mutex>
#include <stdexcept>
#include <unordered_set>

#include "base/parallel.h"
#include "game/canonical.h"
#include "game/notation.h"
#include "game/referee.h"
#include "proof/checker.h"

namespace fivefold {
namespace {

constexpr std::uint64_t kStepsPerProgress = 1 << 20;

struct Interruption : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Part 0 is the root, and the others are the lemmas. Each is checked alone.
class Verifier {
 public:
  Verifier(const Proof& proof, const VerifyOptions& options) : proof_(proof), options_(options) {
    for (const Lemma& lemma : proof.lemmas) lemmas_.insert(canonical_form(lemma.position).key);
  }

  Verification run() {
    for (const Color color : kColors) {
      if (!find_winning_run(proof_.position, color).empty())
        return {false, to_string(color) + " already has a five", {}};
    }
    const Shard shard = options_.shard;
    const std::size_t parts = shard.share_of(proof_.lemmas.size() + 1);
    Verification result{true, "", {}};
    std::size_t done = 0;
    for_each_in_parallel(parts, options_.threads, [&](std::uint64_t index, int) {
      const Verification part = check(index * shard.count + shard.index - 1);
      const std::lock_guard lock(mutex_);
      if (!part.valid && (result.valid || part.lemma < result.lemma)) result = part;
      if (options_.on_part) options_.on_part(++done, parts);
      return part.valid;
    });
    result.steps = steps_;
    return result;
  }

 private:
  Verification check(std::size_t part) {
    Verification result;
    if (part > 0) result.lemma = part - 1;
    const Lemma start = part > 0 ? proof_.lemmas[part - 1] : Lemma{proof_.position, 0};
    std::uint64_t own_steps = 0;
    const auto is_lemma = [&](const Position& position) {
      return lemmas_.contains(canonical_form(position).key);
    };
    const auto on_steps = [&](std::uint64_t more) {
      count(more);
      own_steps += more;
      result.is_over_limit = own_steps > options_.max_steps;
      if (result.is_over_limit) {
        throw Interruption(
            fmt::format("the check needs more than its limit of {} steps", options_.max_steps));
      }
      if (is_raised(options_.stop)) throw Interruption("the check was stopped");
    };
    try {
      Checker checker(start.position, {proof_.nodes, proof_.winner, is_lemma, on_steps});
      const bool holds = checker.holds(start.node);
      checker.report();
      result.valid = holds;
      if (!holds) result.reason = checker.reason();
      if (!holds) result.line = checker.line();
    } catch (const Interruption& interruption) {
      result.reason = interruption.what();
    }
    return result;
  }

  void count(std::uint64_t more) {
    const std::lock_guard lock(mutex_);
    steps_ += more;
    if (steps_ % kStepsPerProgress < more && options_.on_progress) options_.on_progress(steps_);
  }

  const Proof& proof_;
  const VerifyOptions& options_;
  std::unordered_set<std::string> lemmas_;
  std::mutex mutex_;
  std::uint64_t steps_ = 0;
};

}  // namespace

Verification verify(const Proof& proof, const VerifyOptions& options) {
  require_well_formed(proof);
  return Verifier(proof, options).run();
}

}  // namespace fivefold
