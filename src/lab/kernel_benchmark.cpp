#include "lab/kernel_benchmark.h"

#include <algorithm>
#include <chrono>
#include <limits>

#include "eval/evaluator.h"
#include "eval/simd.h"
#include "game/notation.h"

namespace fivefold::lab {
namespace {

// A position and its children, made beforehand so that the board's own update is not timed.
std::vector<Board> sibling_boards() {
  Position position;
  for (const Point move : parse_points("i5 f3 g5 h7 h6 f5 f4 i7 g7 f8 e4 g4 j4 k3 e6 e5 i6")) {
    position.play(move);
  }
  std::vector<Board> boards{Board(position)};
  for (const Cell move : boards.front().candidates()) boards.emplace_back(position).play(move);
  return boards;
}

}  // namespace

std::vector<KernelTiming> time_kernels(const Model& model, int rounds) {
  const std::vector<Board> boards = sibling_boards();
  const std::string original = simd_target();
  std::vector<KernelTiming> timings;
  for (const std::string& target : simd_targets()) {
    use_simd_target(target);
    const std::unique_ptr<Evaluator> evaluator = model.make_evaluator();
    KernelTiming timing{target, std::numeric_limits<double>::infinity()};
    // The fastest round is the one that other work disturbed least.
    for (int round = 0; round < rounds; ++round) {
      const auto start = std::chrono::steady_clock::now();
      for (const Board& board : boards) timing.checksum += evaluator->value(board);
      const std::chrono::duration<double, std::nano> taken =
          std::chrono::steady_clock::now() - start;
      timing.nanoseconds =
          std::min(timing.nanoseconds, taken.count() / static_cast<double>(boards.size()));
    }
    timings.push_back(timing);
  }
  use_simd_target(original);
  return timings;
}

}  // namespace fivefold::lab
