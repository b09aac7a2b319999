#include "engine/benchmark.h"

#include <array>
#include <string_view>

#include "base/stop.h"
#include "eval/simd.h"
#include "game/notation.h"
#include "search/searcher.h"

namespace fivefold {
namespace {

constexpr std::size_t kTableBytes = std::size_t{16} << 20;

struct Sample {
  Rule rule;
  int side;
  std::string_view moves;
};

// From the engine's games against itself.
constexpr std::array kSamples{
    Sample{Rule::kFreestyle, 15, "d5 h7 c9 f6 e8 e9"},
    Sample{Rule::kFreestyle, 15, "i5 f3 g5 h7 h6 f5 f4 i7 g7 f8 e4 g4 j4 k3 e6 e5 i6"},
    Sample{Rule::kFreestyle, 15,
           "f8 d7 h10 e7 f7 f10 e6 g8 f5 f6 g11 g9 g5 i9 e5 d5 h8 h11 g6 e8 h9 f9"},
    Sample{Rule::kFreestyle, 20, "d8 e7 e4 i7 f4 g4 d6 g6 g3 c7 d7 d5 h2 e5 e8 c8 g5 h5 i6 c6"},
    Sample{Rule::kStandard, 15, "i5 j6 j4 i7 h8 k5 k6 g5 h7 h6 f4 f6 g6 e5 d4 e4 e8 k9"},
    Sample{Rule::kStandard, 15,
           "h6 i3 f6 i6 h5 i5 i2 i7 i4 h4 h8 g6 i9 g7 g5 h7 j7 j3 j6 f5 i8 j5 k4"},
    Sample{Rule::kRenju, 15, "g9 j7 e11 h6 g11 i6 g8 g10 h8 f10 h9 i9 k8 f8 e10 e9"},
    Sample{Rule::kRenju, 15, "i6 f7 f3 j8 i5 i8 j7 h5 h8 k7 i9 f6 f9 h9 e8 k11 i10 d7 g8 h7 e7"},
    Sample{Rule::kCaro, 15, "f9 f5 j9 h5 i6 e6 i5 h7 h8 i7 f7 e4 e5 h4 g4 g7 k7 k6 h11 i10"},
    Sample{Rule::kCaroExact, 15, "e5 g6 i8 h7 f7 f5 e6 g8 g5 h6 h8 g7 e9 g9 g10 e10 f9 f11 d6"},
};

}  // namespace

std::vector<Position> benchmark_positions() {
  std::vector<Position> positions;
  for (const Sample& sample : kSamples) {
    Position& position = positions.emplace_back(Size{sample.side, sample.side}, sample.rule);
    for (const Point move : parse_points(sample.moves)) position.play(move);
  }
  return positions;
}

BenchmarkResult run_benchmark(const std::shared_ptr<const Model>& model,
                              const BenchmarkOptions& options) {
  Searcher searcher(model);
  searcher.set_threads(options.threads);
  searcher.set_table_bytes(kTableBytes);
  BenchmarkResult result{.simd = simd_target(), .threads = options.threads, .model = model->name()};
  for (const Position& position : benchmark_positions()) {
    if (is_raised(options.stop)) break;
    // Tables are built and memory is taken before the clock starts.
    Limits warm_up;
    warm_up.depth = 1;
    searcher.search(position, warm_up);
    searcher.clear();

    // Whole iterations make the count depend on every detail of the search.
    Limits limits;
    limits.soft_nodes = options.nodes * options.threads;
    limits.stop = options.stop;
    const Analysis analysis = searcher.search(position, limits);
    result.nodes += analysis.nodes;
    result.seconds += analysis.seconds;
  }
  return result;
}

}  // namespace fivefold
