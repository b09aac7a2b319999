#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/level.h"
#include "engine/opening/advice.h"
#include "game/game.h"
#include "search/balance.h"
#include "search/searcher.h"

namespace fivefold {

class Solver;
struct Defences;
struct FirstMoves;
struct Solution;
struct SolveOptions;

struct Resources {
  static constexpr int kMaxThreads = 256;

  int threads = 1;
  std::size_t table_bytes = Searcher::kDefaultTableBytes;
  // For the whole process.
  std::optional<std::size_t> memory_bytes = std::nullopt;
  // In place of what the search leaves of that.
  std::optional<std::size_t> solver_bytes = std::nullopt;

  friend bool operator==(const Resources&, const Resources&) = default;
};

// The threads and the table cut down to fit the memory, or else to the least that works.
[[nodiscard]] Resources within_memory(Resources wanted);

struct Choice {
  Point move;
  // Only at full strength: what a lower level believes need not be true.
  std::optional<Analysis> analysis;
};

struct OpeningChoice {
  std::optional<Color> color;  // Nothing leaves the choice to the opponent.
  // The stones to place. With the colour that is to move comes its first move.
  std::vector<Point> moves;
};

// Everything that analyses and plays. One call at a time, apart from stop(). Two Engines share
// nothing mutable. Every search throws InputError for a board that require_playable refuses.
class Engine {
 public:
  static constexpr int kMaxSide = 22;

  explicit Engine(const std::shared_ptr<const Model>& model = default_model());
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // Cheap: memory is taken by the first search that needs it.
  void set_resources(const Resources& wanted);
  [[nodiscard]] const Resources& resources() const { return resources_; }
  [[nodiscard]] const std::shared_ptr<const Model>& model() const { return model_; }
  // Decides what the lower levels overlook and how openings vary.
  void set_seed(std::uint64_t seed) { seed_ = seed; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  // Forgets what earlier searches learnt.
  void clear();
  // The same, but for the solver's work on a position that it has yet to decide.
  void clear_searches() { searcher_.clear(); }
  // Against a person: full strength varies its first moves, and Renju opens in the centre.
  void set_varied(bool is_varied) { is_varied_ = is_varied; }
  [[nodiscard]] bool is_varied() const { return is_varied_; }
  // Its table can be saved and loaded.
  [[nodiscard]] Searcher& searcher() { return searcher_; }
  // Does the work that a first search under any rule would spend its time on.
  void warm_up(Size size);
  // From any thread: ends the call in progress, unless it has a Limits::stop of its own.
  void stop() { stop_ = true; }

  // The best lines for the side to move, at full strength: one for each set of moves that symmetry
  // makes the same. Fives on the board are ignored.
  Analysis analyze(const Position& position, const Limits& limits, const Observer& observer = {});

  // For each line of an analysis, whether the solver proves its forced win or loss. It takes what
  // is left of the analysis's time, and a few seconds at most.
  std::vector<bool> prove(const Position& position, const Analysis& analysis, const Limits& limits);

  // As the Solver's, with the engine's threads and memory. After "unknown", the same question goes
  // on from there.
  Solution solve(const Position& position, SolveOptions options);
  Solution solve_move(const Position& position, Point move, SolveOptions options);
  Defences defences(const Position& position, SolveOptions options);
  FirstMoves first_moves(const Position& position, SolveOptions options);

  // A move in a game. Only full strength reports to the observer. Below it, the same seed and
  // position give the same move, time allowing. Throws InputError on a full board.
  Choice choose_move(const Position& position, Level level, const Limits& limits,
                     const Observer& observer = {});

  // As find_balance, but throws InputError if the board has no room.
  Balanced balance(const Position& position, int count, Score target, const Limits& limits);

  // For the actor of a game in its opening: every choice with its value, and `also` among them.
  Advice advise(const Game& game, const Limits& limits, std::optional<Action> also = std::nullopt);
  // The same for a player of that level, who varies with the seed.
  Advice choose_actions(const Game& game, Level level, const Limits& limits);
  // The whole of the actor's turn in Swap2, as Gomocup has it.
  OpeningChoice choose_opening(const Game& game, const Limits& limits);

 private:
  [[nodiscard]] Limits stoppable(Limits limits);
  [[nodiscard]] Choice choose_varied_move(const Position& position, Limits limits,
                                          const Observer& observer);
  [[nodiscard]] Solver& solver_for(const Position& position, SolveOptions& options);
  [[nodiscard]] std::size_t solver_bytes() const;

  std::shared_ptr<const Model> model_;
  std::unique_ptr<Solver> solver_;  // Made at first use.
  Searcher searcher_;
  // The lower levels' own, so that they learn nothing from a hint or an analysis.
  Searcher weak_searcher_;
  Resources resources_;
  std::uint64_t seed_ = 0;
  bool is_varied_ = false;
  std::atomic<bool> stop_ = false;
};

// For the first of two searches that share a request's limits.
[[nodiscard]] Limits half_of(Limits limits);

// Throws InputError unless both sides are from kMinSide to Engine::kMaxSide.
void require_playable(Size size);

}  // namespace fivefold
