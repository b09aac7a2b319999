#pragma once

#include "engine/benchmark.h"
#include "engine/opening/advice.h"
#include "game/json.h"
#include "search/analysis.h"

namespace fivefold {

// {"best", "lines": [{"move", "win_rate", "win_in", "score", "pv", "proved", "same"}], "depth",
// "nodes", "seconds"}, where `proved` is what Engine::prove gives.
[[nodiscard]] Json to_json(const Analysis& analysis, const std::vector<bool>& proved = {});

// {"action", "choices": [{"actions", "win_rate", "by_offers"}], "fifth_moves"}
[[nodiscard]] Json to_json(const Advice& advice);

// {"nodes", "seconds", "nodes_per_second", "simd", "threads", "model"}
[[nodiscard]] Json to_json(const BenchmarkResult& result);

}  // namespace fivefold
