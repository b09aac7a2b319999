#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proof/proof.h"

// What goes into the solver, and what comes out.
namespace fivefold {

enum class SolveMode : std::uint8_t {
  kVcf,   // Every move of the winner makes a four.
  kVct,   // Every move of the winner makes a four or leaves the threat of a VCF.
  kFull,  // Any moves, for either side.
};

// For the side to move.
enum class Outcome : std::uint8_t {
  kWin,
  kLoss,     // Only in kFull, or when the game is already lost.
  kDraw,     // Only in kFull, or when the board is full.
  kNone,     // No win of this mode's kind exists.
  kUnknown,  // A limit came first.
};

struct SolveProgress {
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::optional<Point> move;  // The first move of the most promising attack.
};

// The tightest limit ends the work. With none, it runs until it has the answer or is stopped.
struct SolveOptions {
  SolveMode mode = SolveMode::kFull;
  // Time counts from here.
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::optional<double> seconds;
  // With one thread, a limit of nodes gives the same answer on every machine.
  std::optional<std::uint64_t> nodes;
  // The caller's flag, which any thread may set.
  const std::atomic<bool>* stop = nullptr;
  // In kVcf, whether to go on from the first win found to the shortest.
  bool shortest = true;
  // The same in kVct, where it can take far longer than the first win did.
  bool shortest_by_threats = false;
  // Whether to go on from the last call's work, if that left this same position undecided.
  bool resumes = false;
  // Called a few times a second, on the caller's thread.
  std::function<void(const SolveProgress&)> on_progress;
};

struct Solution {
  Outcome outcome = Outcome::kUnknown;
  // For a win or a loss: the play against a stubborn defence, up to and including the five.
  std::vector<Point> line;
  // For a win or a loss, unless the game is already over.
  std::optional<Proof> proof;
  // Whether no win of the mode's kind has fewer moves. Blocks of the loser's fours do not count.
  bool is_shortest = false;
  // If it is unknown: the most promising first move, and those that were shown not to win.
  std::optional<Point> candidate;
  std::vector<Point> refuted;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

struct Defences {
  SolveMode mode = SolveMode::kFull;
  // What the opponent could do if it were their turn. Unless that is a win, the lists are empty.
  Solution threat;
  // The legal moves after which the opponent has no win of the mode's kind.
  std::vector<Point> moves;
  // Those that a limit left open. Every legal move in neither list is proved to lose.
  std::vector<Point> undecided;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

struct FirstMoves {
  struct Win {
    std::vector<Point> line;
    // A four that wins only by going on with one of the other first moves.
    bool is_spare = false;
  };

  SolveMode mode = SolveMode::kFull;
  std::vector<Win> wins;         // The real ones first, and among those the shortest.
  std::vector<Point> undecided;  // Every other legal move is proved not to win in this mode.
  std::uint64_t nodes = 0;
  double seconds = 0;
};

[[nodiscard]] std::string to_string(SolveMode mode);   // "vcf"
[[nodiscard]] std::string to_string(Outcome outcome);  // "win"
// Throws InputError.
[[nodiscard]] SolveMode parse_solve_mode(std::string_view text);

// {"move", "nodes", "seconds"}
[[nodiscard]] nlohmann::ordered_json to_json(const SolveProgress& progress);
// {"result", "line", "shortest", "candidate", "refuted", "nodes", "seconds"}
[[nodiscard]] nlohmann::ordered_json to_json(const Solution& solution);
// {"mode", "result", "line", "solutions", "spare_fours", "undecided", "lines", "nodes", "seconds"}
[[nodiscard]] nlohmann::ordered_json to_json(const FirstMoves& moves);
// {"mode", "threat": {"result", "line"}, "defences", "undecided", "nodes", "seconds"}
[[nodiscard]] nlohmann::ordered_json to_json(const Defences& defences);

}  // namespace fivefold
