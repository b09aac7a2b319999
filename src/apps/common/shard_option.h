#pragma once

#include "base/shard.h"
#include "common/arguments.h"

namespace fivefold {

// The value of --shard, or else the whole. Throws InputError.
[[nodiscard]] Shard read_shard(const Arguments& arguments);

}  // namespace fivefold
