#pragma once

#include "eval/model.h"
#include "solve/solution.h"

namespace fivefold {

// The untrained model, so that what is solved within a limit does not change with the network.
inline std::shared_ptr<const Model> fixed_model() {
  static const std::shared_ptr<const Model> model = load_model("prior");
  return model;
}

inline SolveOptions in_mode(SolveMode mode, std::uint64_t nodes = 5'000'000) {
  SolveOptions options;
  options.mode = mode;
  options.nodes = nodes;
  return options;
}

}  // namespace fivefold
