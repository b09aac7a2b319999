#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "eval/score.h"
#include "game/geometry.h"

// What goes into a search, and what comes out.
namespace fivefold {

using Clock = std::chrono::steady_clock;

// The tightest limit ends a search. With none, it runs until it is stopped or the result is forced.
struct Limits {
  // Times count from here, so set it to when the request arrived.
  Clock::time_point start = Clock::now();
  // For this move. The search keeps its own reserve, so give the true limit.
  std::optional<double> move_seconds;
  // Left on the game's clock, and added to it after each move.
  std::optional<double> clock_seconds;
  double increment_seconds = 0;
  // False for one of many short searches, whose caller keeps a reserve for them all.
  bool keeps_reserve = true;

  std::optional<std::uint64_t> nodes;
  // No new iteration starts after this many nodes.
  std::optional<std::uint64_t> soft_nodes;
  std::optional<int> depth;
  // The caller's flag, which any thread may set.
  const std::atomic<bool>* stop = nullptr;

  // How many best moves to find.
  int lines = 1;
  // After its last iteration, a search for one line adds up to this many that are nearly as good.
  // It is far cheaper than `lines`, since it skips unlikely moves and gives bad ones no score.
  int runners_up = 0;
  // Not to be chosen at the root, unless that leaves no move.
  std::vector<Point> excluded;
  // In a game, an only move is played at once; in analysis it is searched for its score.
  bool playing = false;
  // For a reader: a line that the table or the clock cut short is played on.
  bool whole_lines = false;
};

struct Variation {
  Score score = 0;               // For the side to move at the root.
  std::vector<Point> moves;      // Never empty.
  std::vector<Point> same = {};  // Other first moves that symmetry makes the same.
};

struct Analysis {
  std::vector<Variation> lines;  // Best first; empty only on a full board.
  int depth = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;

  [[nodiscard]] Point best_move() const { return lines.front().moves.front(); }
  [[nodiscard]] Score score() const { return lines.front().score; }
};

// Optional callbacks, all made on the thread that called the search.
struct Observer {
  std::function<void(const Analysis&)> on_iteration;
  std::function<void(Point move)> on_root_move_start;
  std::function<void(Point move, bool loses)> on_root_move_done;
};

}  // namespace fivefold
