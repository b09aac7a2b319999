#include <fmt/core.h>

#include "lab/kernel_benchmark.h"
#include "lab/selfplay/calibration.h"
#include "labcli/commands.h"
#include "labcli/options.h"

namespace fivefold::lab {
namespace {

ExitStatus run_calibrate(const Arguments& arguments, const Console& console) {
  Calibration calibration;
  for (const std::filesystem::path& path : find_game_files(arguments.list("DATA"))) {
    GameFileReader reader(path);
    while (const std::optional<TrainingGame> game = reader.next()) calibration.add(*game);
  }
  const double scale = calibration.best_scale();
  console.print_line("positions  predicted  actual");
  for (const Calibration::Band& band : calibration.bands()) {
    console.print_line(fmt::format("{:9}  {:8.1f}%  {:5.1f}%", band.positions, 100 * band.predicted,
                                   100 * band.actual));
  }
  console.print_line(
      fmt::format("These games fit a scale of {:.0f}; win rates use {}.", scale, kWinRateScale));
  return ExitStatus::kDone;
}

ExitStatus run_kernels(const Arguments& arguments, const Console& console) {
  const int rounds = arguments.integer("--rounds", 1, 1'000'000).value_or(1000);
  const std::vector<KernelTiming> timings = time_kernels(*read_model(arguments), rounds);
  bool agree = true;
  console.print_line("target      ns  speed  checksum");
  for (const KernelTiming& timing : timings) {
    agree &= timing.checksum == timings.back().checksum;
    console.print_line(fmt::format("{:7} {:6.0f} {:5.1f}x  {}", timing.target, timing.nanoseconds,
                                   timings.back().nanoseconds / timing.nanoseconds,
                                   timing.checksum));
  }
  return agree ? ExitStatus::kDone : ExitStatus::kCheckFailed;
}

}  // namespace

Command calibrate_command() {
  return {"calibrate",
          "Compare win rates with the results of self-play games",
          {data_operand()},
          run_calibrate};
}

Command kernels_command() {
  return {"kernels",
          "Time the network's update and evaluation on each SIMD target",
          {model_option(), option("--rounds", "N", "Over the same moves (default 1000)")},
          run_kernels};
}

}  // namespace fivefold::lab
