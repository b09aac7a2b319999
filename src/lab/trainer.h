#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "lab/learner.h"

namespace fivefold::lab {

struct TrainOptions {
  std::vector<std::filesystem::path> data;
  std::filesystem::path out;  // The checkpoint goes beside it, with ".checkpoint" added.
  std::optional<std::filesystem::path> from;  // An earlier run's checkpoint, to start from.
  ModelKind kind = ModelKind::kNetwork;
  int width = 32;
  bool squares = false;  // Pool squares, even if `from` does not.
  std::uint64_t samples = 10'000'000;
  double rate = 0.003;
  double horizon = 0.8;  // See samples_of.
  std::uint64_t seed = 1;
  const std::atomic<bool>* stop = nullptr;
};

struct TrainReport {
  std::uint64_t samples = 0;
  Losses training;  // Since the last report.
  Losses held_out;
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

// Fits a model and writes it. If a checkpoint shows that the same run was cut short, resumes it.
TrainResult train(const TrainOptions& options, const TrainObserver& observer = {});

}  // namespace fivefold::lab
