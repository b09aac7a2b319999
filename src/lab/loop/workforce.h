#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

#include "lab/match/match.h"
#include "lab/selfplay/selfplay.h"

namespace fivefold::lab {

using LoopProgress =
    std::function<void(std::string_view what, std::uint64_t done, std::uint64_t total)>;

// Who plays a loop's games. Work that is stopped returns early, and goes on at the next call.
class Workforce {
 public:
  virtual ~Workforce() = default;

  // Fills the file with the network's games against itself.
  virtual void play(const std::filesystem::path& network, const SelfplayOptions& options,
                    const std::filesystem::path& out) = 0;
  // The options must give a mix and a number of nodes.
  virtual PairResults match(const std::array<std::filesystem::path, 2>& networks,
                            const MatchOptions& options) = 0;
  // What it has used so far outside this process.
  [[nodiscard]] virtual double core_hours() const { return 0; }
};

[[nodiscard]] std::unique_ptr<Workforce> make_local_workforce(LoopProgress on_progress);

struct SlurmOptions {
  int tasks = 1;                  // Of one core each.
  std::filesystem::path program;  // fivefold-lab, where the nodes find it.
};

// Runs job arrays, whose files go to `folder`. It cancels any that an earlier one left there.
[[nodiscard]] std::unique_ptr<Workforce> make_slurm_workforce(const SlurmOptions& options,
                                                              const std::filesystem::path& folder,
                                                              LoopProgress on_progress);

}  // namespace fivefold::lab
