#pragma once

#include <memory>

#include "eval/weights.h"

namespace fivefold {

// Throws InputError unless the kernels have this width.
void require_network_width(int width);

// Throws InputError unless the weights have a network's shape and keep within its limits.
[[nodiscard]] std::shared_ptr<const Model> make_network(const Weights& weights);

}  // namespace fivefold
