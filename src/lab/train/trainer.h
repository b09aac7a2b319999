#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "lab/train/learner.h"

namespace fivefold::lab {

// What is not given is as in the network that a run starts from, or else as in NetworkShape.
struct ShapeChanges {
  std::optional<int> width;
  std::optional<int> heard;
  std::optional<int> reach;
  std::optional<bool> directed;
  std::optional<bool> policy_only;
  std::optional<int> hidden;

  [[nodiscard]] NetworkShape applied_to(const NetworkShape& shape) const;
};

struct TrainOptions {
  std::vector<std::filesystem::path> data;
  std::filesystem::path out;  // The checkpoint goes beside it, with ".checkpoint" added.
  std::optional<std::filesystem::path> from;  // An earlier run's checkpoint, to start from.
  ModelKind kind = ModelKind::kNetwork;
  ShapeChanges shape;
  bool squares = false;  // Pool squares, even if `from` does not.
  std::uint64_t samples = 10'000'000;
  double rate = 0.003;
  Labelling labelling;
  std::uint64_t seed = 1;
  int threads = 1;  // The result depends on it, as it does on the seed.
  const std::atomic<bool>* stop = nullptr;
};

struct TrainReport {
  std::uint64_t samples = 0;
  TrainingLoss training;  // Since the last report.
  TrainingLoss held_out;
};

struct TrainObserver {
  // Counts from where this call began, which is not the start if it resumes.
  std::function<void(std::uint64_t done, std::uint64_t total)> on_batch;
  std::function<void(const TrainReport&)> on_report;
};

struct TrainResult {
  std::string name;
  TrainReport last;
  double quantisation_error = 0;  // The mean gap between float and integer scores, held out.
};

// Deletes the checkpoint beside `options.out` if `train` would refuse it.
void discard_another_run(const TrainOptions& options);

// Fits a model and writes it. If a checkpoint shows that the same run was cut short, resumes it.
TrainResult train(const TrainOptions& options, const TrainObserver& observer = {});

}  // namespace fivefold::lab
