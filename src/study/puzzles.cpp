#include "study/puzzles.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "base/error.h"
#include "base/parallel.h"
#include "base/stop.h"
#include "engine/engine.h"
#include "game/canonical.h"
#include "game/notation.h"
#include "game/referee.h"
#include "solve/solver.h"
#include "study/reason.h"
#include "study/turns.h"

namespace fivefold {
namespace {

// Anything shorter is just a three that was left open.
constexpr std::size_t kShortestLine = 5;
constexpr std::uint64_t kEffortForProblems = 200;

class Miner {
 public:
  explicit Miner(const PuzzleOptions& options) : options_(options), solver_(options.model) {}

  std::vector<Puzzle> mine(const GameRecord& game) {
    std::vector<Turn> turns = turns_of(game);
    // A game that was resigned, or a bare position, may have its puzzle at the very end.
    if (const Position end = position_after(game); !deciding_move(game) && !judge(end).result) {
      turns.push_back({end, kPass});
    }
    std::vector<Puzzle> puzzles;
    // How each side's win stood at its last turn. The rest of a win is no new puzzle.
    std::array<std::optional<WinMethod>, 2> standing;
    for (std::size_t i = 0; i < turns.size() && !is_stopped(); ++i) {
      const Position& position = turns[i].position;
      // A set-up was put there as a problem, so it gets more time, and is kept even if it is easy.
      is_problem_ = i == 0 && position.count(Stone::kEmpty) < position.size().area();
      // With a four to block, there is nothing to find.
      if (!is_problem_ && !five_points(position, opponent(position.turn())).empty()) continue;
      std::optional<Puzzle> puzzle = find_win(position);
      std::optional<WinMethod>& known = standing[index_of(position.turn())];
      if (!puzzle) known.reset();
      if (!puzzle || (known && *known <= puzzle->method)) continue;
      known = puzzle->method;
      puzzle->move_number = i + 1;
      puzzle->title = game.title;
      puzzle->players = heading_of(game);
      if (complete(*puzzle)) puzzles.push_back(std::move(*puzzle));
    }
    return puzzles;
  }

  // Why the game gave none, if it did not.
  [[nodiscard]] const std::string& why_none() const { return why_none_; }

 private:
  bool leave_out(std::string why) {
    why_none_ = std::move(why);
    return false;
  }

  [[nodiscard]] bool is_stopped() const { return is_raised(options_.stop); }

  [[nodiscard]] SolveOptions limits(WinMethod method) const {
    SolveOptions limits;
    limits.mode = method == WinMethod::kFours ? SolveMode::kVcf : SolveMode::kVct;
    limits.nodes = options_.nodes;
    limits.stop = options_.stop;
    return limits;
  }

  std::optional<Puzzle> find_win(Position position) {
    position.set_turn(position.turn());  // Forgets the moves.
    for (const WinMethod method : {WinMethod::kFours, WinMethod::kThreats}) {
      SolveOptions options = limits(method);
      if (is_problem_) options.nodes = options_.nodes * kEffortForProblems;
      const Solution solution = solver_.solve(position, options);
      if (solution.outcome == Outcome::kWin) return Puzzle{position, method, 1, solution.line};
      if (!is_problem_ || method == WinMethod::kFours) continue;
      leave_out(
          solution.outcome == Outcome::kUnknown
              ? fmt::format("undecided after {} nodes; more --nodes may find a win", *options.nodes)
              : side_name(position.turn()) + " has no win by fours or threats");
    }
    return std::nullopt;
  }

  // Lists the winning first moves, and grades the puzzle. False if it is not worth keeping.
  bool complete(Puzzle& puzzle) {
    if (puzzle.line.size() < kShortestLine && !is_problem_)
      return leave_out("its win takes fewer than three moves");
    const std::size_t most = options_.most_solutions.value_or(SIZE_MAX);
    const bool is_by_fours = puzzle.method == WinMethod::kFours;
    if (is_by_fours)
      puzzle.by_fours = winning_starts(puzzle, WinMethod::kFours, {puzzle.line.front()}, most);
    const std::string too_many = fmt::format("more than {} first moves win", most);
    if (puzzle.by_fours.size() > most) return leave_out(too_many);
    puzzle.solutions =
        is_by_fours ? winning_starts(puzzle, WinMethod::kThreats, puzzle.by_fours, SIZE_MAX)
                    : winning_starts(puzzle, WinMethod::kThreats, {puzzle.line.front()}, most);
    if (!is_by_fours && puzzle.solutions.size() > most) return leave_out(too_many);
    puzzle.difficulty = difficulty_of(puzzle.position, puzzle.line);
    return !is_stopped();
  }

  // Adds to those already known, until there are more than `most`, and shortens the puzzle's line.
  std::vector<Point> winning_starts(Puzzle& puzzle, WinMethod method, std::vector<Point> starts,
                                    std::size_t most) {
    for (const Point move : puzzle.position.points_with(Stone::kEmpty)) {
      if (starts.size() > most) break;
      if (std::ranges::count(starts, move) > 0 || !is_legal(puzzle.position, move)) continue;
      const Solution solution = solver_.solve_move(puzzle.position, move, limits(method));
      if (solution.outcome != Outcome::kWin) continue;
      starts.push_back(move);
      if (method == puzzle.method && solution.line.size() < puzzle.line.size())
        puzzle.line = solution.line;
    }
    return starts;
  }

  const PuzzleOptions& options_;
  Solver solver_;
  bool is_problem_ = false;
  std::string why_none_ = "no win by fours or threats was found";
};

// The first of each difficulty, then the second of each, and so on.
void keep_evenly(PuzzleSet& set, std::size_t count) {
  std::vector<Puzzle>& puzzles = set.puzzles;
  std::array<std::size_t, Puzzle::kHardest + 1> available{};
  for (const Puzzle& puzzle : puzzles) ++available[puzzle.difficulty];
  std::array<std::size_t, Puzzle::kHardest + 1> quota{};
  for (std::size_t left = std::min(count, puzzles.size()), grade = 0; left > 0;
       grade = (grade + 1) % quota.size()) {
    if (quota[grade] == available[grade]) continue;
    ++quota[grade];
    --left;
  }
  std::vector<Puzzle> kept;
  for (Puzzle& puzzle : puzzles) {
    if (quota[puzzle.difficulty] == 0) {
      set.left_out.push_back(
          {origin_text(puzzle), puzzle.title, fmt::format("only {} are wanted", count)});
      continue;
    }
    --quota[puzzle.difficulty];
    kept.push_back(std::move(puzzle));
  }
  puzzles = std::move(kept);
}

}  // namespace

std::vector<Puzzle> puzzles_in(const GameRecord& game, const PuzzleOptions& options) {
  require_playable(game.size);
  return Miner(options).mine(game);
}

PuzzleSet mine_puzzles(std::span<const SourcedGame> games, const PuzzleOptions& options,
                       const std::function<void(std::size_t)>& on_game) {
  std::vector<PuzzleSet> of_game(games.size());
  std::mutex reporting;
  std::size_t done = 0;
  for_each_in_parallel(games.size(), options.threads, [&](std::size_t index, int) {
    if (is_raised(options.stop)) return false;
    try {
      const auto& [game, source] = games[index];
      require_playable(game.size);
      Miner miner(options);
      of_game[index].puzzles = miner.mine(game);
      if (of_game[index].puzzles.empty()) {
        of_game[index].left_out.push_back(
            {source, game.title, is_raised(options.stop) ? "stopped" : miner.why_none()});
      }
    } catch (const InputError& error) {
      of_game[index].warnings.push_back(fmt::format("{}: {}", games[index].source, error.what()));
    }
    const std::lock_guard lock(reporting);
    if (on_game) on_game(++done);
    return true;
  });

  PuzzleSet all;
  std::map<std::string, std::string> origins;
  for (std::size_t index = 0; index < games.size(); ++index) {
    for (Puzzle& puzzle : of_game[index].puzzles) {
      puzzle.source = games[index].source;
      const auto [first, is_new] =
          origins.try_emplace(canonical_form(puzzle.position).key, origin_text(puzzle));
      if (is_new) {
        all.puzzles.push_back(std::move(puzzle));
      } else {
        all.left_out.push_back({origin_text(puzzle), puzzle.title, "the same as " + first->second});
      }
    }
    for (LeftOut& game : of_game[index].left_out) all.left_out.push_back(std::move(game));
    for (std::string& warning : of_game[index].warnings) all.warnings.push_back(std::move(warning));
  }
  if (options.count) keep_evenly(all, *options.count);
  if (options.is_easiest_first) std::ranges::stable_sort(all.puzzles, {}, &Puzzle::difficulty);
  return all;
}

int difficulty_of(const Position& position, std::span<const Point> line) {
  // A four leaves one reply to consider, a three a few, and any other move many.
  constexpr int kFourCost = 1;
  constexpr int kThreeCost = 2;
  constexpr int kQuietCost = 4;
  constexpr std::array kHighestCosts{4, 6, 9, 14};

  Position board = position;
  int cost = 0;
  for (const Point move : line) {
    if (board.turn() == position.turn()) {
      const Formations made = formations_made(board, move);
      const bool is_forcing = !made.empty() && made.front().is_forcing();
      const bool is_three = is_forcing && made.front().kind == Formation::Kind::kOpenThree;
      const bool is_forced = !five_points(board, opponent(board.turn())).empty();
      cost += is_forced ? kFourCost : is_three ? kThreeCost : is_forcing ? kFourCost : kQuietCost;
    }
    board.play(move);
  }
  return 1 +
         static_cast<int>(std::ranges::lower_bound(kHighestCosts, cost) - kHighestCosts.begin());
}

std::string task_text(const Puzzle& puzzle) {
  return fmt::format("{} to play and win {}.", side_name(puzzle.position.turn()),
                     method_text(puzzle.method));
}

std::string solutions_text(const Puzzle& puzzle) {
  std::vector<Point> by_threats = puzzle.solutions;
  std::erase_if(by_threats,
                [&](Point move) { return std::ranges::count(puzzle.by_fours, move) > 0; });
  if (puzzle.by_fours.empty() || by_threats.empty())
    return "Winning first moves: " + to_string(puzzle.solutions);
  return fmt::format("Winning first moves: {}; and by threats, {}", to_string(puzzle.by_fours),
                     to_string(by_threats));
}

std::string origin_text(const Puzzle& puzzle) {
  return fmt::format("{}, move {}", puzzle.source, puzzle.move_number);
}

}  // namespace fivefold
