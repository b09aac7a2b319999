#include <cstring>

#include "eval/weights.h"
#include "eval/windows.h"
#include "lab/teacher/guided_games.h"
#include "lab/teacher/row_sources.h"
#include "lab/train/window_factors.h"

// The C side of teacher/bridge.py, which has the only callers. Each function hands its result to
// `sink` and returns true, or hands over an error's message.
namespace fivefold::lab {
namespace {

using Sink = void (*)(const void* bytes, std::size_t count);

template <typename Work>
bool deliver(Sink sink, Work work) {
  try {
    const auto& result = work();
    sink(result.data(), std::span(result).size_bytes());
    return true;
  } catch (const std::exception& error) {
    sink(error.what(), std::strlen(error.what()));
    return false;
  }
}

// For each role and the ten cells around an empty one: the mover's shape, and above it the other's.
Rows shapes_by_flanks() {
  constexpr int kReach = 5;
  constexpr std::uint64_t kSide = (1 << (2 * kReach)) - 1;
  Rows shapes;
  for (int role = 0; role < kRoleCount; ++role) {
    const ShapeTable& table = ShapeTable::of(kRuleOfRole[role]);
    const bool white = role == static_cast<int>(Role::kRenjuWhite);
    const Color mover = white ? Color::kWhite : Color::kBlack;
    for (std::uint64_t flanks = 0; flanks < 1 << (4 * kReach); ++flanks) {
      std::uint64_t window = (flanks & kSide) | (flanks & ~kSide) << 2;
      if (white) window = windows::with_colors_swapped(window);
      window >>= 2 * (kReach - ShapeTable::reach(kRuleOfRole[role]));
      shapes.push_back(static_cast<int>(table.shape(mover, window)) |
                       static_cast<int>(table.shape(opponent(mover), window)) << 4);
    }
  }
  return shapes;
}

}  // namespace

extern "C" {

bool teacher_shapes(Sink sink) { return deliver(sink, shapes_by_flanks); }

bool teacher_window_numbers(Sink sink) { return deliver(sink, windows::numbers_by_flanks); }

// A window without a stone has -1 for each.
bool teacher_window_factors(Sink sink) {
  return deliver(sink, [] {
    auto rows = WindowFactors().rows;
    for (int window = 0; window < windows::kCount; ++window) {
      if (!windows::has_stone(windows::examples()[window])) rows[window].fill(-1);
    }
    return rows;
  });
}

bool teacher_rows_of_games(Sink sink, const char* path, int side) {
  return deliver(sink, [&] { return rows_of_games(FilePath(path), {side, side}); });
}

bool teacher_rows_of_trees(Sink sink, const std::uint8_t* roots, std::size_t bytes, int side,
                           const char* net, int seed) {
  return deliver(sink, [&] {
    return rows_of_trees(*load_model(net), {side, side}, {roots, bytes}, seed);
  });
}

bool teacher_judge(Sink sink, const std::uint8_t* rows, std::size_t bytes, int side,
                   const char* net) {
  return deliver(sink, [&] {
    const std::shared_ptr<const Model> model = load_model(net);
    const std::unique_ptr<Evaluator> evaluator = model->make_evaluator();
    Rows judged;
    while (judged.size() < bytes) {
      Row row({side, side}, {rows, bytes}, judged.size() / Row::bytes_for({side, side}));
      row.judge(*evaluator);
      row.append_to(judged);
    }
    return judged;
  });
}

// The result is a pointer, for the next two.
bool teacher_start_games(Sink sink, const char* mix, int games, int questions, int seed,
                         int threads) {
  return deliver(sink, [&] {
    const auto own_seed = static_cast<std::uint64_t>(seed);
    return std::array{new GuidedGames({parse_mix(mix), games, questions, own_seed, threads})};
  });
}

bool teacher_step_games(Sink sink, GuidedGames* games, std::uint8_t* rows, std::size_t bytes) {
  return deliver(sink, [&] { return games->step({rows, bytes}); });
}

void teacher_end_games(GuidedGames* games) { delete games; }

// The result is a network's file, of a shape with directed messages.
bool teacher_encode_network(Sink sink, const std::int16_t* values, std::size_t bytes, int width,
                            int heard, int reach, int hidden) {
  return deliver(sink, [&] {
    const Weights weights{ModelKind::kNetwork,
                          {width, heard, reach, true, false, hidden},
                          {values, values + bytes / sizeof(*values)},
                          Pooling::kSquares};
    static_cast<void>(make_model(weights));
    return encode_weights(weights);
  });
}
}

}  // namespace fivefold::lab
