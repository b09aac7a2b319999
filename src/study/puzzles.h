#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/model.h"
#include "record/game_record.h"
#include "study/assessment.h"

namespace fivefold {

// A position in which the side to move has a proved win.
struct Puzzle {
  static constexpr int kHardest = 5;

  Position position;  // A set-up, without moves.
  WinMethod method = WinMethod::kFours;
  int difficulty = 1;
  std::vector<Point> line = {};       // The shortest win found, up to the five.
  std::vector<Point> solutions = {};  // Every first move that was proved to win.
  std::vector<Point> by_fours = {};   // Those among them that start a win by fours.
  std::string source = {};
  std::size_t move_number = 0;  // Of the game's move that was played here.
  std::string title = {};       // Of that game.
  std::string players = {};
};

struct PuzzleOptions {
  static constexpr std::uint64_t kDefaultNodes = 10'000;

  // For each of the solver's searches. No limit is by the clock, so the result is always the same.
  std::uint64_t nodes = kDefaultNodes;
  // The most puzzles to keep, spread evenly over the difficulties.
  std::optional<std::size_t> count;
  // Leaves out a puzzle with more first moves that win by its method.
  std::optional<std::size_t> most_solutions;
  bool is_easiest_first = false;  // Or else they stay in the order of the games.
  int threads = 1;
  std::shared_ptr<const Model> model = default_model();
  // The caller's flag, which any thread may set.
  const std::atomic<bool>* stop = nullptr;
};

// The positions of the main line where a win first appears, by threats and again by fours. Throws
// InputError if the board is too large for the solver.
[[nodiscard]] std::vector<Puzzle> puzzles_in(const GameRecord& game, const PuzzleOptions& options);

// A game that gave no puzzle, or a puzzle that was not kept.
struct LeftOut {
  std::string source;
  std::string title;
  std::string why;
};

struct PuzzleSet {
  std::vector<Puzzle> puzzles;        // No two are the same up to symmetry.
  std::vector<std::string> warnings;  // Games that could not be searched.
  std::vector<LeftOut> left_out;
};

// `on_game` is called for one game at a time, with the number of games done.
[[nodiscard]] PuzzleSet mine_puzzles(std::span<const SourcedGame> games,
                                     const PuzzleOptions& options,
                                     const std::function<void(std::size_t)>& on_game = {});

// From 1 to Puzzle::kHardest, by the length of the line and how few of its moves are fours.
[[nodiscard]] int difficulty_of(const Position& position, std::span<const Point> line);

// "Black to play and win by fours."
[[nodiscard]] std::string task_text(const Puzzle& puzzle);
// "Winning first moves: h8; and by threats, g7 i9"
[[nodiscard]] std::string solutions_text(const Puzzle& puzzle);
// "a.sgf, move 23"
[[nodiscard]] std::string origin_text(const Puzzle& puzzle);

}  // namespace fivefold
