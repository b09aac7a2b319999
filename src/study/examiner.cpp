#include "study/examiner.h"

#include <algorithm>

#include "game/canonical.h"
#include "game/referee.h"

namespace fivefold {
namespace {

// In shares.
constexpr double kSearchShares = 1;
constexpr double kGlanceShares = 0.2;
constexpr double kThreatShares = 0.5;
constexpr double kKeptWinShares = 2;
constexpr double kDefenceShares = 3;
constexpr double kProofShares = 4;

// A win by fours must not be missed for want of time, and nearly all take far fewer.
constexpr std::uint64_t kFoursNodes = 20'000;

// A move that seems better than the played one by half of this gets a second look, and one that
// then seems worse by this much gives way to the next.
constexpr double kSuspectGain = 0.08;
constexpr int kMostSecondLooks = 4;

bool contains(const std::vector<Point>& points, Point point) {
  return std::ranges::find(points, point) != points.end();
}

std::optional<Assessment> as_win(const Solution& solution, WinMethod method) {
  if (solution.outcome != Outcome::kWin || solution.line.empty()) return std::nullopt;
  return Assessment{1, solution.line.size() == 1 ? WinMethod::kFive : method, solution.line};
}

}  // namespace

SolveOptions Examiner::solve_options(SolveMode mode, double shares) const {
  SolveOptions options;
  options.mode = mode;
  if (mode == SolveMode::kVcf) {
    options.nodes = kFoursNodes;
    return options;
  }
  const Allowance::Grant grant = allowance_.grant(shares);
  options.seconds = grant.seconds;
  options.nodes = grant.nodes;
  options.stop = grant.stop;
  return options;
}

std::optional<Assessment> Examiner::find_win(const Position& position) {
  if (auto win =
          as_win(solver_.solve(position, solve_options(SolveMode::kVcf, 0)), WinMethod::kFours)) {
    return win;
  }
  return as_win(solver_.solve(position, solve_options(SolveMode::kVct, kThreatShares)),
                WinMethod::kThreats);
}

std::optional<Assessment> Examiner::find_win_with(const Position& position, Point move) {
  if (auto win = as_win(solver_.solve_move(position, move, solve_options(SolveMode::kVcf, 0)),
                        WinMethod::kFours)) {
    return win;
  }
  return as_win(solver_.solve_move(position, move, solve_options(SolveMode::kVct, kKeptWinShares)),
                WinMethod::kThreats);
}

std::vector<Point> Examiner::threat_against(Position position) {
  if (judge(position).result) return {};
  position.play(kPass);
  const std::optional<Assessment> win =
      as_win(solver_.solve(position, solve_options(SolveMode::kVcf, 0)), WinMethod::kFours);
  return win ? win->line : std::vector<Point>();
}

std::optional<Assessment> Examiner::prove_win(const Position& position) {
  return as_win(solver_.solve(position, solve_options(SolveMode::kVct, kProofShares)),
                WinMethod::kThreats);
}

std::optional<Assessment> Examiner::search(const Position& position,
                                           const std::vector<Point>& excluded, double shares) {
  const Allowance::Grant grant = allowance_.grant(shares);
  Limits limits;
  limits.move_seconds = grant.seconds;
  limits.keeps_reserve = false;
  limits.nodes = grant.nodes;
  limits.stop = grant.stop;
  limits.excluded = excluded;
  const Analysis analysis = engine_.analyze(position, limits);
  if (analysis.lines.empty() || contains(excluded, analysis.best_move()) ||
      !is_legal(position, analysis.best_move())) {
    return std::nullopt;
  }
  Assessment found{foreseen_win_rate(analysis.score(), grant.nodes), std::nullopt,
                   analysis.lines.front().moves};
  if (is_decided(analysis.score())) found.forced = WinMethod::kSearch;
  return found;
}

Assessment Examiner::assess(const Position& position) {
  if (const std::optional<Result> result = judge(position).result) {
    if (*result == Result::kDraw) return {};
    return {*result == win_for(position.turn()) ? 1.0 : 0.0, WinMethod::kFive, {}};
  }
  if (std::optional<Assessment> win = find_win(position)) return *win;
  return search(position, {}, kSearchShares).value_or(Assessment());
}

Assessment Examiner::worth_of(Position position, Point move) {
  position.play(move);
  return assess(position).before(move);
}

std::vector<Point> Examiner::moves_proved_to_lose(const Position& position) {
  const Defences defences =
      solver_.defences(position, solve_options(SolveMode::kVct, kDefenceShares));
  if (defences.threat.outcome != Outcome::kWin) return {};
  std::vector<Point> losing = position.points_with(Stone::kEmpty);
  std::erase_if(losing, [&](Point move) {
    return contains(defences.moves, move) || contains(defences.undecided, move);
  });
  return losing;
}

// The played move was judged with the rest of the game in view. Its rival must stand up to a look
// from the other side too, or a position that was lost already would seem thrown away.
std::optional<Assessment> Examiner::best_other_move(const Position& position, Point played,
                                                    const Assessment& worth,
                                                    std::optional<Point> idea) {
  std::vector<Point> excluded;
  if (worth.is_lost()) excluded = moves_proved_to_lose(position);
  if (position.count(Stone::kEmpty) == position.size().area()) {
    // A short search cannot tell the central points apart, and none beats the centre itself.
    excluded = position.size().points();
    std::erase(excluded, position.size().centre());
  }
  std::vector<Point> same = twins_of(position, played);
  if (played != kPass) same.push_back(played);
  for (const Point move : same) {
    if (!contains(excluded, move)) excluded.push_back(move);
  }
  if (std::ssize(excluded) == position.count(Stone::kEmpty)) return std::nullopt;

  std::optional<Assessment> best;
  if (idea && !contains(excluded, *idea) && is_legal(position, *idea))
    best = worth_of(position, *idea);
  for (int looks = 0;; ++looks) {
    const std::optional<Assessment> rival = search(position, excluded, kSearchShares);
    if (!rival || (best && rival->win_rate <= best->win_rate)) return best;
    const bool is_suspect = worth.is_lost() || rival->win_rate - worth.win_rate >= kSuspectGain / 2;
    if (!is_suspect || rival->forced || looks == kMostSecondLooks) return rival;

    if (best && rival->line.front() == best->line.front()) return best;

    const Assessment checked = worth_of(position, rival->line.front());
    if (!best || checked.win_rate > best->win_rate) best = checked;
    if (!checked.is_lost() && rival->win_rate - checked.win_rate < kSuspectGain) return best;
    excluded.push_back(rival->line.front());
  }
}

std::optional<Assessment> Examiner::longest_resistance(const Position& position, Point played) {
  std::optional<Assessment> other =
      search(position, played == kPass ? std::vector<Point>() : std::vector{played}, kGlanceShares);
  if (other) other->win_rate = 0;
  return other;
}

}  // namespace fivefold
