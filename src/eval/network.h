#pragma once

#include <memory>

#include "eval/weights.h"

namespace fivefold {

// Throws InputError unless the weights have a network's shape and keep within its limits.
[[nodiscard]] std::shared_ptr<const Model> make_network(const Weights& weights);

}  // namespace fivefold
