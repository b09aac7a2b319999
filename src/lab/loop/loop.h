#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>

#include "lab/loop/loop_history.h"
#include "lab/loop/workforce.h"
#include "lab/train/trainer.h"

namespace fivefold::lab {

// The self-play that has taught the most for its time.
[[nodiscard]] SelfplayOptions loop_selfplay();

struct LoopOptions {
  std::filesystem::path folder;
  // As load_model takes it. A folder that has begun goes on from its own best network.
  std::filesystem::path from = "default";
  // For a generation. The first few only double the games, since a new network changes fast.
  SelfplayOptions selfplay = loop_selfplay();
  ShapeChanges shape;
  double reuse = 5;  // The samples to learn from, for each new position.
  double rate = 0.0015;
  double horizon = 0.7;
  int match_pairs = 200;
  std::uint64_t match_nodes = 2000;
  std::uint64_t most_bytes = std::uint64_t{500} << 20;  // Of games to keep.
  std::optional<SlurmOptions> slurm;

  std::optional<double> hours;
  std::optional<int> generations;  // Stops once the folder has so many.
  std::uint64_t seed = 1;
  int threads = 1;
  const std::atomic<bool>* stop = nullptr;
};

struct LoopObserver {
  LoopProgress on_progress;
  std::function<void(const Generation&)> on_generation;
};

// Self-play, training, a match against the best network and promotion, over and over. Killed at any
// point, it goes on from there at the next call. Throws InputError.
LoopHistory run_loop(const LoopOptions& options, const LoopObserver& observer = {});

}  // namespace fivefold::lab
