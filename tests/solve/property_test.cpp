#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "proof/verifier.h"
#include "solve/blocking_draw.h"
#include "solve/reference.h"
#include "solve/settings.h"
#include "solve/solver.h"
#include "solve/strategy_check.h"
#include "solve/vcf.h"
#include "support/crowded.h"

namespace fivefold {
namespace {

using reference::Minimax;

constexpr std::array<Size, 4> kSmallSizes{{{6, 6}, {7, 5}, {7, 7}, {6, 8}}};

// Unequal shares of the stones leave one side room to win.
Position small_position(Rule rule, int empty_points, std::uint64_t seed) {
  const Size size = kSmallSizes[seed % kSmallSizes.size()];
  const double black_share = seed % 3 == 0 ? 0.3 : 0.7;
  return reference::random_position(size, rule, size.area() - empty_points, black_share, seed);
}

Outcome exact_outcome(Position position) {
  Minimax minimax;
  if (minimax.wins(position, position.turn())) return Outcome::kWin;
  return minimax.wins(position, opponent(position.turn())) ? Outcome::kLoss : Outcome::kDraw;
}

// The proof verifies, is of this position, and its line is a legal game that the winner wins.
void expect_proved(const Position& position, const Solution& solution) {
  ASSERT_TRUE(solution.proof);
  const Proof proof = read_proof(write_proof(solution.proof.value_or(Proof())));
  const Color winner =
      solution.outcome == Outcome::kWin ? position.turn() : opponent(position.turn());
  EXPECT_EQ(proof.winner, winner);
  EXPECT_EQ(set_up_options(proof.position), set_up_options(position));
  const Verification verification = verify(proof);
  EXPECT_TRUE(verification.valid) << to_string(verification.line) << ": " << verification.reason;

  Position game = position;
  for (const Point move : solution.line) play_in_game(game, move);
  EXPECT_FALSE(find_winning_run(game, winner).empty());
}

class EveryRule : public testing::TestWithParam<Rule> {
 protected:
  Solver solver{fixed_model()};
};

TEST_P(EveryRule, FullSearchAgreesWithMinimax) {
  std::map<Outcome, int> seen;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Position position = small_position(GetParam(), 8, seed);
    SCOPED_TRACE(set_up_options(position));
    const Solution solution = solver.solve(position, in_mode(SolveMode::kFull));
    ASSERT_EQ(solution.outcome, exact_outcome(position));
    if (solution.outcome != Outcome::kDraw) expect_proved(position, solution);
    ++seen[solution.outcome];
  }
  EXPECT_EQ(seen.size(), 3);
}

TEST_P(EveryRule, EachFirstMoveAgreesWithMinimax) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Position position = small_position(GetParam(), 8, seed);
    const Color mover = position.turn();
    Minimax minimax;
    for (const Point move : position.points_with(Stone::kEmpty)) {
      if (!is_legal(position, move)) continue;
      SCOPED_TRACE(set_up_options(position) + " --first " + to_string(move));
      const Solution solution = solver.solve_move(position, move, in_mode(SolveMode::kFull));
      if (solution.outcome == Outcome::kWin) expect_proved(position, solution);
      position.play(move);
      EXPECT_EQ(solution.outcome == Outcome::kWin, minimax.wins(position, mover));
      EXPECT_EQ(solution.outcome == Outcome::kLoss, minimax.wins(position, opponent(mover)));
      EXPECT_TRUE(solution.outcome == Outcome::kDraw || solution.line.at(0) == move);
      position.undo();
    }
  }
}

TEST_P(EveryRule, VcfIsFoundIfThereIsOneAndIsTheShortest) {
  int long_wins = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Position position = small_position(GetParam(), 16, seed);
    SCOPED_TRACE(set_up_options(position));
    const Solution solution = solver.solve(position, in_mode(SolveMode::kVcf));
    if (solution.outcome != Outcome::kWin) {
      EXPECT_EQ(solution.outcome, Outcome::kNone);
      EXPECT_FALSE(reference::has_vcf(position, position.size().area()));
      continue;
    }
    expect_proved(position, solution);
    EXPECT_TRUE(solution.is_shortest);
    const int fours = static_cast<int>(solution.line.size()) / 2;
    EXPECT_FALSE(reference::has_vcf(position, fours - 1));
    long_wins += fours > 1 ? 1 : 0;
  }
  EXPECT_GT(long_wins, 0);
}

TEST_P(EveryRule, VctIsFoundIfAndOnlyIfThereIsOne) {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Position position = small_position(GetParam(), 11, seed);
    SCOPED_TRACE(set_up_options(position));
    const Outcome outcome = solver.solve(position, in_mode(SolveMode::kVct)).outcome;
    EXPECT_EQ(outcome, reference::has_vct(position) ? Outcome::kWin : Outcome::kNone);
    wins += outcome == Outcome::kWin ? 1 : 0;
  }
  EXPECT_GT(wins, 0);
}

TEST_P(EveryRule, DefencesAreTheMovesThatLeaveNoVcf) {
  int threats = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Position position = small_position(GetParam(), 14, seed);
    SCOPED_TRACE(set_up_options(position));
    const Defences defences = solver.defences(position, in_mode(SolveMode::kVcf));
    const auto loses = [&](Point move) {
      position.play(move);
      const bool lost = reference::has_vcf(position, position.size().area());
      position.undo();
      return lost;
    };
    ASSERT_EQ(defences.threat.outcome, loses(kPass) ? Outcome::kWin : Outcome::kNone);
    if (defences.threat.outcome != Outcome::kWin) continue;
    std::vector<Point> expected = position.points_with(Stone::kEmpty);
    std::erase_if(expected, [&](Point move) { return !is_legal(position, move) || loses(move); });
    std::sort(expected.begin(), expected.end());
    EXPECT_EQ(defences.moves, expected);
    EXPECT_TRUE(defences.undecided.empty());
    ++threats;
  }
  EXPECT_GT(threats, 0);
}

TEST_P(EveryRule, NoReplyOutsideItsZoneDisturbsAVcf) {
  const SolveOptions no_limits;
  solve::Budget budget(no_limits);
  solve::Cache failures;
  solve::Cache results;
  int zones = 0;
  const std::uint64_t seeds = GetParam() == Rule::kRenju ? 3000 : 500;  // Foul traps are rare.
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Position position = crowded_position({11, 11}, GetParam(), random, 32, 0.6);
    solve::Workspace workspace(position, budget);
    solve::StrategyStore store;
    failures.reset(0);
    results.reset(0);
    const auto find_threat = [&] {
      const solve::Workspace::Move pass(workspace, solve::kPassCell);
      return solve::VcfSearch(workspace, store, failures, 0).find({.nodes = 500});
    };
    const solve::Strategy* threat = find_threat();
    solve::StrategyCheck check(workspace, results);
    const auto zone = threat != nullptr ? check.zone_of(*threat) : std::nullopt;
    if (!zone) continue;
    ++zones;
    for (const Cell reply : workspace.board().empty_cells() - *zone) {
      if (!workspace.board().is_legal(reply)) continue;
      const solve::Workspace::Move played(workspace, reply);
      ASSERT_TRUE(check.wins(*threat))
          << set_up_options(position) << ' ' << to_string(reply.point());
    }
  }
  EXPECT_GT(zones, 50);
}

// The solver skips the replies outside a threat's zone, and the verifier skips none.
TEST_P(EveryRule, WinsOnOpenBoardsVerify) {
  int deep_wins = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Position position =
        reference::random_fight({11, 10}, GetParam(), 14 + static_cast<int>(seed % 20), seed);
    SCOPED_TRACE(set_up_options(position));
    const Solution solution = solver.solve(position, in_mode(SolveMode::kFull, 10'000));
    if (!solution.proof) continue;
    expect_proved(position, solution);
    deep_wins += solution.proof->nodes[0].otherwise ? 1 : 0;
  }
  EXPECT_GT(deep_wins, 5);
}

TEST_P(EveryRule, TheEmptyFiveByFiveBoardIsADraw) {
  EXPECT_EQ(
      solver.solve(Position({5, 5}, GetParam()), in_mode(SolveMode::kFull, 1'000'000)).outcome,
      Outcome::kDraw);
}

TEST_P(EveryRule, AnAttackerOutOfRoomCannotWin) {
  int settled = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Position position = small_position(GetParam(), 8, seed);
    for (const Color attacker : kColors) {
      if (!solve::is_drawn_by_blocking(Board(position), attacker)) continue;
      EXPECT_FALSE(Minimax().wins(position, attacker)) << set_up_options(position);
      ++settled;
    }
  }
  EXPECT_GT(settled, 10);
}

TEST(Room, ADefenceThatNeedsAFoulDoesNotCount) {
  int settled = 0;
  int traps = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Position position = reference::random_position({7, 7}, Rule::kRenju, 43, 0.7, seed);
    if (position.count(Stone::kEmpty) > 7) continue;
    Position without_fouls = position;
    without_fouls.set_rule(Rule::kFreestyle);
    if (!solve::is_drawn_by_blocking(Board(without_fouls), Color::kWhite)) continue;
    const bool is_settled = solve::is_drawn_by_blocking(Board(position), Color::kWhite);
    const bool white_wins = Minimax().wins(position, Color::kWhite);
    EXPECT_FALSE(is_settled && white_wins) << set_up_options(position);
    settled += is_settled ? 1 : 0;
    traps += white_wins ? 1 : 0;
  }
  EXPECT_GT(settled, 20);
  EXPECT_GT(traps, 5);
}

// One random change: to the strategy, to the claim, or to the file's bytes.
std::string mutated(Proof proof, Random& random) {
  const Size size = proof.position.size();
  const std::vector<Point> empty = proof.position.points_with(Stone::kEmpty);
  const Point point = empty[random.below(static_cast<int>(empty.size()))];
  const int count = static_cast<int>(proof.nodes.size());
  const int index = random.below(count);
  ProofNode& node = proof.nodes[index];
  const auto some_byte = [&](const std::string& text) {
    return random.below(static_cast<int>(text.size()) - 1);
  };
  switch (random.below(9)) {
    case 0:
      node.replies.resize(std::max<std::size_t>(node.replies.size(), 1) - 1);
      break;
    case 1:
      node.move = point;
      break;
    case 2:
      proof.position.set(point, stone_of(opponent(proof.winner)));
      break;
    case 3:
      proof.position.set(size.point(random.below(size.area())), Stone::kEmpty);
      break;
    case 4:
      proof.position.set_rule(kRules[random.below(kRules.size())]);
      break;
    case 5:
      node.otherwise = random.below(index + 1);  // A cycle.
      break;
    case 6:
      node.otherwise = random.below(count);
      break;
    case 7: {
      const std::string text = write_proof(proof);
      return text.substr(0, some_byte(text));
    }
    default: {
      std::string text = write_proof(proof);
      text[some_byte(text)] = static_cast<char>(random.below(256));
      return text;
    }
  }
  return write_proof(proof);
}

std::optional<Proof> read_if_well_formed(const std::string& text) {
  try {
    return read_proof(text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

TEST_P(EveryRule, NoMutatedProofOfAFalseClaimVerifies) {
  int false_claims = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Solution solution =
        solver.solve(small_position(GetParam(), 8, seed), in_mode(SolveMode::kFull));
    if (!solution.proof) continue;
    Random random(seed);
    for (int round = 0; round < 20; ++round) {
      const std::string text = mutated(*solution.proof, random);
      std::optional<Proof> mutant = read_if_well_formed(text);
      if (!mutant || mutant->position.count(Stone::kEmpty) > 10) continue;
      const bool valid = verify(*mutant).valid;
      ASSERT_EQ(valid, reference::holds(*mutant)) << text;
      if (mutant->position == solution.proof->position) continue;
      const bool is_true = Minimax().wins(mutant->position, mutant->winner);
      ASSERT_TRUE(is_true || !valid) << text;
      false_claims += is_true ? 0 : 1;
    }
  }
  EXPECT_GT(false_claims, 10);
}

// Zones matter where much of the board is far from the plan, and the loser has stones to join.
TEST_P(EveryRule, ZonesChangeNoVerdict) {
  SolveOptions options = in_mode(SolveMode::kVct);
  options.nodes = 150;
  std::map<bool, int> verdicts;
  for (std::uint64_t seed = 0; verdicts[true] + verdicts[false] < 40; ++seed) {
    Random random(seed);
    const Position fight = reference::random_fight({8, 8}, GetParam(), 12, seed);
    std::optional<Proof> proof = solver.solve(fight, options).proof;
    if (!proof || proof->nodes.size() < 3 || proof->nodes.size() > 12) continue;
    for (int round = 0; round < 8; ++round) {
      const std::vector<Point> empty = proof->position.points_with(Stone::kEmpty);
      const Point added = empty[random.below(static_cast<int>(empty.size()))];
      proof->position.set(added, stone_of(opponent(proof->winner)));
      const bool valid = verify(*proof).valid;
      ASSERT_EQ(valid, reference::holds(*proof)) << write_proof(*proof);
      ++verdicts[valid];
      if (!valid) proof->position.set(added, Stone::kEmpty);
    }
  }
  EXPECT_GT(std::min(verdicts[true], verdicts[false]), 0);
}

INSTANTIATE_TEST_SUITE_P(Solver, EveryRule, testing::ValuesIn(kRules), [](const auto& each) {
  std::string name = to_string(each.param);
  std::erase(name, '-');
  return name;
});

}  // namespace
}  // namespace fivefold
