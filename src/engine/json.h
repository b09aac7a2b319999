#pragma once

#include "engine/benchmark.h"
#include "game/json.h"
#include "search/analysis.h"

namespace fivefold {

// {"best", "lines": [{"move", "win_rate", "win_in", "score", "pv"}], "depth", "nodes", "seconds"}
[[nodiscard]] Json to_json(const Analysis& analysis);

// {"nodes", "seconds", "nodes_per_second", "simd", "threads", "model"}
[[nodiscard]] Json to_json(const BenchmarkResult& result);

}  // namespace fivefold
