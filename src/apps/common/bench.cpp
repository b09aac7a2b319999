#include "common/bench.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "common/engine_options.h"
#include "common/interrupt.h"
#include "engine/json.h"
#include "eval/simd.h"

namespace fivefold {
namespace {

ExitStatus run(const Arguments& arguments, const Console& console) {
  constexpr std::int64_t kMostNodes = 1'000'000'000'000;
  const Interrupt interrupt;
  BenchmarkOptions options{.threads = read_threads(arguments), .stop = interrupt.flag()};
  options.nodes = arguments.count("--nodes", 1, kMostNodes).value_or(options.nodes);
  if (const std::optional<std::string> target = arguments.text("--simd")) use_simd_target(*target);

  const BenchmarkResult result = run_benchmark(read_model(arguments), options);
  if (arguments.has("--json")) {
    console.print_json(to_json(result));
  } else {
    console.print(
        fmt::format("Model:    {}\nSIMD:     {}\nThreads:  {}\nNodes:    {}\nSeconds:  {:.2f}\n"
                    "Nodes/s:  {}\n",
                    result.model, result.simd, result.threads, result.nodes, result.seconds,
                    result.nodes_per_second()));
  }
  return ExitStatus::kDone;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "Measure the search's speed on fixed positions",
          {threads_option(),
           option("--simd", "TARGET", "The kernels' instruction set, such as avx2 or scalar"),
           option("--nodes", "N",
                  fmt::format("Least work for each position and thread (default {})",
                              BenchmarkOptions().nodes)),
           net_option(), json_flag()},
          run};
}

}  // namespace fivefold
