#include "solve/solver.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/random.h"
#include "proof/verifier.h"
#include "solve/main_line.h"
#include "solve/memory.h"
#include "solve/reference.h"
#include "solve/settings.h"
#include "support/positions.h"

namespace fivefold {
namespace {

bool is_verified(const Solution& solution) {
  return solution.proof && verify(*solution.proof).valid;
}

TEST(Solver, EachModeSeesItsOwnKindOfWin) {
  const Position double_three = set_up("g8 h8 i9 i10", "", Rule::kFreestyle, Color::kBlack);
  Solver solver(fixed_model());
  EXPECT_EQ(solver.solve(double_three, in_mode(SolveMode::kVcf)).outcome, Outcome::kNone);
  EXPECT_TRUE(is_verified(solver.solve(double_three, in_mode(SolveMode::kVct))));

  const Position lone_stone = set_up("h8", "h9", Rule::kFreestyle, Color::kBlack);
  EXPECT_EQ(solver.solve(lone_stone, in_mode(SolveMode::kVct)).outcome, Outcome::kNone);
}

TEST(Solver, ProvesALoss) {
  const Position position = set_up("g8 h8 i8 c3 c4 c5", "", Rule::kRenju, Color::kWhite);
  const Solution solution = Solver(fixed_model()).solve(position, in_mode(SolveMode::kFull));
  EXPECT_EQ(solution.outcome, Outcome::kLoss);
  EXPECT_TRUE(is_verified(solution));
  EXPECT_EQ(solution.line.size() % 2, 0);
}

TEST(Solver, ProvesAQuietMove) {
  const Position position = set_up("g8 h8 i9 i10", "", Rule::kFreestyle, Color::kBlack);
  Solver solver(fixed_model());
  const Point corner = parse_point("a1");
  EXPECT_EQ(solver.solve_move(position, corner, in_mode(SolveMode::kVct)).outcome, Outcome::kNone);
  const Solution solution = solver.solve_move(position, corner, in_mode(SolveMode::kFull));
  EXPECT_EQ(solution.outcome, Outcome::kWin);
  EXPECT_TRUE(is_verified(solution));
}

TEST(Solver, WhiteWinsThroughAFoulThatBlackMayNotPlay) {
  Position position = set_up("g8 h8 i9 i10 n3", "k6 l5 m4", Rule::kRenju, Color::kWhite);
  Solver solver(fixed_model());
  const Solution solution = solver.solve(position, in_mode(SolveMode::kVcf));
  ASSERT_EQ(solution.line.size(), 3);
  EXPECT_EQ(to_string(solution.line[0]), "j7");
  EXPECT_EQ(to_string(solution.line[2]), "i8");

  position.set_turn(Color::kBlack);
  EXPECT_THROW(solver.solve_move(position, parse_point("i8"), {}), InputError);
  EXPECT_THROW(solver.solve_move(position, parse_point("h8"), {}), InputError);
  EXPECT_THROW(solver.solve_move(position, kPass, {}), InputError);
}

TEST(Solver, TheEmptySixBySixBoardIsADraw) {
  EXPECT_EQ(Solver(fixed_model()).solve(Position({6, 6}), in_mode(SolveMode::kFull)).outcome,
            Outcome::kDraw);
}

TEST(Solver, AFinishedGameNeedsNoSearch) {
  const Position position = set_up("a1 a2 a3 a4 a5", "", Rule::kFreestyle, Color::kWhite);
  const Solution solution = Solver(fixed_model()).solve(position, {});
  EXPECT_EQ(solution.outcome, Outcome::kLoss);
  EXPECT_FALSE(solution.proof);
}

TEST(Solver, ALimitGivesUnknown) {
  Solver solver(fixed_model());
  const Solution by_nodes = solver.solve(Position(), in_mode(SolveMode::kFull, 5'000));
  EXPECT_EQ(by_nodes.outcome, Outcome::kUnknown);
  EXPECT_LT(by_nodes.nodes, 6'000);

  SolveOptions timed;
  timed.seconds = 0.01;
  EXPECT_EQ(solver.solve(Position(), timed).outcome, Outcome::kUnknown);

  std::atomic<bool> stop = false;
  SolveOptions watched;
  watched.stop = &stop;
  watched.on_progress = [&](const SolveProgress& progress) { stop = progress.nodes > 0; };
  EXPECT_EQ(solver.solve(Position(), watched).outcome, Outcome::kUnknown);
}

TEST(Solver, NoCallDependsOnAnEarlierOne) {
  Solver used(fixed_model());
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Position position = reference::random_fight({15, 15}, kRules[seed % 5], 16, seed);
    const SolveOptions options = in_mode(SolveMode::kFull, 10'000);
    const Solution fresh = Solver(fixed_model()).solve(position, options);
    const Solution again = used.solve(position, options);
    EXPECT_EQ(again.nodes, fresh.nodes);
    EXPECT_EQ(again.line, fresh.line);
  }
}

TEST(Solver, ProvesAnOpeningWithThreadsOrInScarceMemory) {
  const Position position = played("h8 a1 h9 o1");
  Solver threaded(fixed_model());
  threaded.set_threads(3);
  EXPECT_TRUE(is_verified(threaded.solve(position, in_mode(SolveMode::kFull, 50'000'000))));
  Solver cramped(fixed_model());
  cramped.set_memory_bytes(0);
  EXPECT_TRUE(is_verified(cramped.solve(position, in_mode(SolveMode::kFull, 50'000'000))));
}

TEST(Solver, ListsTheSameDefencesOnAnyNumberOfThreads) {
  const Position position = played("h8 h9 i9 a1 i8");
  Solver solver(fixed_model());
  for (const int threads : {1, 3}) {
    solver.set_threads(threads);
    const Defences defences = solver.defences(position, in_mode(SolveMode::kFull));
    EXPECT_EQ(defences.threat.outcome, Outcome::kWin);
    EXPECT_TRUE(defences.moves.empty());
    EXPECT_TRUE(defences.undecided.empty());
  }
}

TEST(Solver, ListsTheDefencesToAnOpenThree) {
  const Position position = set_up("g8 h8 i8", "", Rule::kFreestyle, Color::kWhite);
  const Defences defences = Solver(fixed_model()).defences(position, in_mode(SolveMode::kVcf));
  EXPECT_TRUE(is_verified(defences.threat));
  const auto json = to_json(defences);
  EXPECT_EQ(json["threat"]["result"], "win");
  EXPECT_EQ(json["defences"].dump(), R"(["f8","j8"])");
  EXPECT_TRUE(json["undecided"].empty());
}

TEST(MainLine, TakesTheDefenceThatLastsNotTheOneWithTheDeepestPlan) {
  Proof proof{set_up("g8 h8 i9 i10", "", Rule::kFreestyle, Color::kBlack), Color::kBlack, {}};
  const auto add = [&](std::string_view move, std::vector<ProofNode::Reply> replies,
                       std::optional<int> otherwise = std::nullopt) {
    proof.nodes.push_back({parse_point(move), std::move(replies), otherwise});
  };
  const auto reply = [](std::string_view point, int node) {
    return ProofNode::Reply{parse_point(point), node};
  };
  add("i8", {reply("a1", 1), reply("f8", 4), reply("e8", 6), reply("j8", 6)}, 5);
  add("f8", {}, 2);  // An open four, so the two nodes after it are never reached.
  add("a2", {}, 3);
  add("a3", {});
  add("j8", {reply("k8", 6)});
  add("f8", {});
  add("i11", {});
  ASSERT_TRUE(verify(proof).valid);
  const std::vector<Point> line = main_line(proof);
  ASSERT_EQ(line.size(), 7);
  EXPECT_EQ(to_string(line[1]), "f8");
}

TEST(NodeTable, ForgetsTheLeastWorkFirst) {
  solve::NodeTable table;
  table.reset(1 << 20);
  constexpr std::uint32_t kCount = 50'000;
  const auto work_of = [](std::uint32_t index) { return index % 100 == 0 ? 1000 + index : 1; };
  solve::Node node;
  for (std::uint32_t index = 1; index <= kCount; ++index) {
    node.work = work_of(index);
    node.edges.assign(index % 7, {nullptr, static_cast<solve::Cost>(index)});
    table.store(scramble(index), node);
  }
  std::uint32_t kept = 0;
  for (std::uint32_t index = 1; index <= kCount; ++index) {
    if (!table.load(scramble(index), node)) {
      ASSERT_EQ(work_of(index), 1);
      continue;
    }
    ++kept;
    ASSERT_EQ(node.edges.size(), index % 7);
    for (const solve::Edge& edge : node.edges) ASSERT_EQ(edge.cost, index);
  }
  EXPECT_LT(kept, kCount / 4);
}

TEST(Memory, CollectingKeepsTheStrategiesOfTheNodesThatStay) {
  solve::Memory memory;
  memory.reset(4 << 20);
  const auto cell_of = [](std::uint32_t index) { return Cell::at(Size().point(index % 225)); };
  std::uint32_t count = 0;
  while (!memory.needs_collecting()) {
    solve::Node node;
    node.work = ++count;
    const solve::Strategy* next = memory.strategies->make(cell_of(count / 225), {}, nullptr);
    node.estimate = {solve::kProved, memory.strategies->make(cell_of(count), {}, next)};
    memory.table.store(scramble(count), node);
  }
  memory.collect();
  EXPECT_FALSE(memory.needs_collecting());

  solve::Node node;
  EXPECT_FALSE(memory.table.load(scramble(1), node));
  ASSERT_TRUE(memory.table.load(scramble(count), node));
  EXPECT_EQ(node.estimate.proof->move, cell_of(count));
  EXPECT_EQ(node.estimate.proof->otherwise,
            memory.strategies->make(cell_of(count / 225), {}, nullptr));
}

}  // namespace
}  // namespace fivefold
