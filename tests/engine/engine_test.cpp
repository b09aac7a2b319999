#include "engine/engine.h"

#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "engine/benchmark.h"
#include "game/referee.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

constexpr std::size_t kMib = 1 << 20;

Limits nodes(std::uint64_t count) {
  Limits limits;
  limits.nodes = count;
  return limits;
}

std::vector<Point> swap2_moves(Engine& engine, const Position& position, const Limits& limits) {
  return engine.choose_opening(Game::in_swap2(position), limits).moves;
}

TEST(Resources, TheTableGivesWayToTheMemoryLimit) {
  EXPECT_EQ(within_memory({}), Resources());
  EXPECT_EQ(within_memory({.memory_bytes = 350 * kMib}).table_bytes, 64 * kMib);
  EXPECT_LT(within_memory({.memory_bytes = 80 * kMib}).table_bytes, 60 * kMib);
  EXPECT_GT(within_memory({.memory_bytes = 80 * kMib}).table_bytes, 40 * kMib);
  EXPECT_EQ(within_memory({.memory_bytes = 1}).table_bytes, kMib);
}

TEST(Resources, SoDoTheThreads) {
  const Resources granted = within_memory({.threads = 64, .memory_bytes = 80 * kMib});
  EXPECT_GT(granted.threads, 1);
  EXPECT_LT(granted.threads * Searcher::kBytesPerThread + granted.table_bytes, 65 * kMib);
  EXPECT_EQ(within_memory({.threads = 64, .memory_bytes = 1}).threads, 1);
}

TEST(Engine, RefusesWhatItCannotPlay) {
  Engine engine;
  EXPECT_EQ(error_of([&] {
              return engine.analyze(Position({23, 15}), nodes(1));
            }),
            "the engine cannot play on 23x15: each side must be from 5 to 22");
  EXPECT_EQ(error_of([&] { return engine.choose_move(full_board(), {}, nodes(1)); }),
            "the board is full");
  EXPECT_EQ(error_of([&] { return swap2_moves(engine, played("h8"), nodes(1)); }),
            "a Swap2 opening has 0, 3 or 5 stones, not 1");
}

TEST(Engine, AnotherThreadStopsAnEndlessSearchButNotTheNext) {
  Engine engine;
  const Position position = played("c3 c5 m12 l10");
  Observer observer;
  observer.on_iteration = [&](const Analysis&) { std::thread([&] { engine.stop(); }).join(); };
  EXPECT_TRUE(position.is_empty(engine.analyze(position, {}, observer).best_move()));
  EXPECT_GE(engine.analyze(position, nodes(20'000)).nodes, 15'000U);
}

TEST(Swap2, OpensWithThreeStonesThatVaryWithTheSeed) {
  Engine engine;
  std::set<std::string> openings;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    engine.set_seed(seed);
    const std::string stones = to_string(swap2_moves(engine, Position(), nodes(10'000)));
    EXPECT_EQ(played(stones).moves().size(), 3U);
    openings.insert(stones);
  }
  EXPECT_GT(openings.size(), 1U);
}

TEST(Swap2, TakesTheBetterColour) {
  Engine engine;
  EXPECT_TRUE(swap2_moves(engine, played("h8 a1 h9"), nodes(20'000)).empty());
  EXPECT_TRUE(swap2_moves(engine, played("h8 a1 h9 a15 i8"), nodes(20'000)).empty());
  EXPECT_EQ(swap2_moves(engine, played("a1 h8 o15"), nodes(20'000)).size(), 1U);
  EXPECT_EQ(swap2_moves(engine, played("a1 h8 o15 h9 a15"), nodes(20'000)).size(), 1U);
}

TEST(Benchmark, HasLivePositionsUnderEveryRule) {
  std::set<Rule> rules;
  for (const Position& position : benchmark_positions()) {
    EXPECT_FALSE(judge(position).result);
    rules.insert(position.rule());
  }
  EXPECT_EQ(rules.size(), kRules.size());
}

TEST(Benchmark, OneThreadAlwaysCountsTheSameNodes) {
  const BenchmarkResult first = run_benchmark(default_model(), {.nodes = 1000});
  EXPECT_GT(first.nodes, 10'000U);
  EXPECT_EQ(run_benchmark(default_model(), {.nodes = 1000}).nodes, first.nodes);
}

}  // namespace
}  // namespace fivefold
