#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "eval/model.h"

namespace fivefold::lab {

struct KernelTiming {
  std::string target;
  double nanoseconds = 0;     // To take in one move and evaluate.
  std::int64_t checksum = 0;  // The sum of the values, which every target must agree on.
};

// Times a model's update and evaluation on each SIMD target, best first. No search may be running.
[[nodiscard]] std::vector<KernelTiming> time_kernels(const Model& model, int rounds);

}  // namespace fivefold::lab
