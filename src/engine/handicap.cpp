#include "engine/handicap.h"

#include <algorithm>
#include <array>

#include "engine/perception.h"
#include "game/fouls.h"

namespace fivefold {
namespace {

constexpr int kUnbounded = 1000;
constexpr int kMovesConsidered = 4;

// clang-format off
constexpr std::array<Handicap, Level::kStrongest - 1> kHandicaps{{
    // depth  nodes    carelessness  focus       horizon     vagueness
    {  1,     2'000,   0.45,         2,          3,          300},
    {  1,     2'000,   0.25,         2,          3,          220},
    {  2,     3'000,   0.13,         3,          5,          160},
    {  3,     4'000,   0.06,         3,          7,          120},
    {  4,     6'000,   0.02,         4,          9,          80},
    {  5,     8'000,   0,            5,          13,         50},
    {  6,     15'000,  0,            kUnbounded, kUnbounded, 25},
    {  99,    20'000,  0,            kUnbounded, kUnbounded, 0},
    {  99,    200'000, 0,            kUnbounded, kUnbounded, 0},
}};
// clang-format on

// Depends on the stones, so that taking a move back and repeating it gets the same answer.
Random random_for(const Position& position, std::uint64_t seed) {
  for (const Point point : position.size().points()) {
    seed = scramble(seed + static_cast<std::uint64_t>(position.at(point)) + 1);
  }
  return Random(seed);
}

Limits narrowed(Limits limits, const Handicap& handicap) {
  limits.depth = std::min(limits.depth.value_or(handicap.depth), handicap.depth);
  limits.nodes = std::min(limits.nodes.value_or(handicap.nodes), handicap.nodes);
  limits.lines = handicap.vagueness > 0 ? kMovesConsidered : 1;
  return limits;
}

Limits also_excluding(Limits limits, const std::vector<Point>& points) {
  limits.excluded.insert(limits.excluded.end(), points.begin(), points.end());
  return limits;
}

// The position as seen may hide a foul, and even the weakest level keeps to the rules.
std::vector<Point> fouls_of_mover(const Position& position) {
  std::vector<Point> points;
  if (has_fouls(position.rule(), position.turn())) {
    for (const ForbiddenPoint& foul : forbidden_points(position)) points.push_back(foul.point);
  }
  return points;
}

// Wins beyond the horizon are dropped, but not for a move that is seen to lose.
void forget_long_wins(std::vector<Variation>& lines, int horizon) {
  const auto is_long_win = [&](const Variation& line) {
    return is_win(line.score) && line.score < win_in(horizon);
  };
  if (std::any_of(lines.begin(), lines.end(), [&](const Variation& line) {
        return !is_long_win(line) && !is_loss(line.score);
      })) {
    std::erase_if(lines, is_long_win);
  }
}

Point seemingly_best(const std::vector<Variation>& lines, Score vagueness, Random& random) {
  Point best = lines.front().moves.front();
  Score best_score = -kInfiniteScore;
  for (const Variation& line : lines) {
    const Score error = is_decided(line.score) ? 0 : random.between(-vagueness, vagueness);
    if (line.score + error > best_score) {
      best_score = line.score + error;
      best = line.moves.front();
    }
  }
  return best;
}

}  // namespace

Handicap handicap_of(Level level) { return kHandicaps.at(level.number - Level::kWeakest); }

Point choose_weak_move(Searcher& searcher, const Position& position, const Handicap& handicap,
                       Limits limits, std::uint64_t seed) {
  Random random = random_for(position, seed);
  const Position seen = perceive(position, handicap.carelessness, random);
  limits = also_excluding(narrowed(limits, handicap), fouls_of_mover(position));

  searcher.clear();
  Analysis analysis = searcher.search(seen, limits);
  const std::vector<Point> distant = points_out_of_focus(position, handicap.focus);
  // A win within the horizon is seen anywhere on the board.
  if (!distant.empty() && analysis.score() < win_in(handicap.horizon)) {
    const Analysis nearby = searcher.search(seen, also_excluding(limits, distant));
    if (!is_loss(nearby.score()) && !is_loss(analysis.score())) analysis = nearby;
  }
  forget_long_wins(analysis.lines, handicap.horizon);
  const Point move = seemingly_best(analysis.lines, handicap.vagueness, random);

  // The search drops its exclusions when they leave it no move.
  const bool is_excluded =
      std::find(limits.excluded.begin(), limits.excluded.end(), move) != limits.excluded.end();
  return is_excluded ? searcher.search(position, limits).best_move() : move;
}

}  // namespace fivefold
