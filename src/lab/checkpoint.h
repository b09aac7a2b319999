#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "lab/learner.h"

namespace fivefold::lab {

// How far which training run has come.
struct RunState {
  std::string settings;
  std::uint64_t samples = 0;
};

void save_checkpoint(const std::filesystem::path& path, const RunState& state,
                     const Parameters& parameters);

// Throws InputError, naming the file, if it is damaged or of a model of another shape.
RunState load_checkpoint(const std::filesystem::path& path, Parameters& parameters);

}  // namespace fivefold::lab
