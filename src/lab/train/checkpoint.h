#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "lab/train/learner.h"

namespace fivefold::lab {

// How far which training run has come.
struct RunState {
  std::string settings;
  std::uint64_t samples = 0;
};

// Beside the network that a run writes.
[[nodiscard]] inline std::filesystem::path checkpoint_of(const std::filesystem::path& network) {
  return network.string() + ".checkpoint";
}

void save_checkpoint(const std::filesystem::path& path, const RunState& state,
                     const Parameters& parameters);

// What a checkpoint holds before its parameters.
struct CheckpointHead {
  RunState state;
  Pooling pooling = Pooling::kChannels;
  std::optional<NetworkShape> shape;  // From version 3 on.
};
[[nodiscard]] CheckpointHead read_checkpoint_head(const std::filesystem::path& path);

// Throws InputError, naming the file, if it is damaged or of a model of another shape.
RunState load_checkpoint(const std::filesystem::path& path, Parameters& parameters);

}  // namespace fivefold::lab
