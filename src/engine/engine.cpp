#include "engine/engine.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "classic/player.h"
#include "engine/handicap.h"
#include "game/notation.h"
#include "solve/solver.h"

namespace fivefold {
namespace {

constexpr std::size_t kSmallestTableBytes = std::size_t{1} << 20;
// The program, the model, the pattern tables and the lower levels' searcher.
constexpr std::size_t kFixedBytes = std::size_t{20} << 20;

// Inside this margin neither colour is worth taking, so the opponent gets the harder choice.
constexpr Score kEvenMargin = 50;

void require_room(const Position& position, int moves) {
  require_playable(position.size());
  const int empty = position.count(Stone::kEmpty);
  if (empty == 0) throw InputError("the board is full");
  if (empty < moves) throw InputError(fmt::format("the board has no room for {} moves", moves));
}

Limits first_half(Limits limits) {
  if (limits.move_seconds) *limits.move_seconds /= 2;
  if (limits.clock_seconds) *limits.clock_seconds /= 2;
  if (limits.nodes) *limits.nodes = (*limits.nodes + 1) / 2;
  return limits;
}

}  // namespace

void require_playable(Size size) {
  if (std::min(size.width, size.height) < kMinSide ||
      std::max(size.width, size.height) > Engine::kMaxSide) {
    throw InputError(fmt::format("the engine cannot play on {}: each side must be from {} to {}",
                                 to_string(size), kMinSide, Engine::kMaxSide));
  }
}

Resources within_memory(Resources wanted) {
  wanted.threads = std::clamp(wanted.threads, 1, Resources::kMaxThreads);
  if (wanted.memory_bytes) {
    std::size_t room = *wanted.memory_bytes - std::min(*wanted.memory_bytes, kFixedBytes);
    const std::size_t most_threads =
        (room - std::min(room, kSmallestTableBytes)) / Searcher::kBytesPerThread;
    wanted.threads = static_cast<int>(std::clamp<std::size_t>(most_threads, 1, wanted.threads));
    room -= std::min(room, wanted.threads * Searcher::kBytesPerThread);
    wanted.table_bytes = std::min(wanted.table_bytes, room);
  }
  wanted.table_bytes = std::max(wanted.table_bytes, kSmallestTableBytes);
  return wanted;
}

Engine::Engine(const std::shared_ptr<const Model>& model)
    : model_(model), searcher_(model), weak_searcher_(model) {
  weak_searcher_.set_table_bytes(kSmallestTableBytes);
}

Engine::~Engine() = default;

// What the search leaves of the memory.
std::size_t Engine::solver_bytes() const {
  if (resources_.solver_bytes) return *resources_.solver_bytes;
  if (!resources_.memory_bytes) return Solver::kDefaultMemoryBytes;
  const std::size_t taken =
      kFixedBytes + resources_.table_bytes + resources_.threads * Searcher::kBytesPerThread;
  return *resources_.memory_bytes - std::min(*resources_.memory_bytes, taken);
}

void Engine::set_resources(const Resources& wanted) {
  const Resources granted = within_memory(wanted);
  if (granted.threads != resources_.threads) searcher_.set_threads(granted.threads);
  if (granted.table_bytes != resources_.table_bytes) searcher_.set_table_bytes(granted.table_bytes);
  resources_ = granted;
}

Limits Engine::stoppable(Limits limits) {
  if (limits.stop == nullptr) {
    stop_ = false;
    limits.stop = &stop_;
  }
  return limits;
}

Analysis Engine::analyze(const Position& position, const Limits& limits, const Observer& observer) {
  require_playable(position.size());
  return searcher_.search(position, stoppable(limits), observer);
}

Choice Engine::choose_move(const Position& position, Level level, const Limits& limits,
                           const Observer& observer) {
  require_room(position, 1);
  if (level.is_classic()) {
    return {classic::choose_move(position, {.excluded = limits.excluded}).move, {}};
  }
  Limits in_game = stoppable(limits);
  in_game.playing = true;
  if (!level.is_full_strength()) {
    return {choose_weak_move(weak_searcher_, position, handicap_of(level), in_game, seed_), {}};
  }
  const Analysis analysis = searcher_.search(position, in_game, observer);
  return {analysis.best_move(), analysis};
}

Balanced Engine::balance(const Position& position, int count, Score target, const Limits& limits) {
  require_room(position, count);
  Balanced found = find_balance(searcher_, position, count, target, stoppable(limits), seed_);
  if (found.moves.empty()) throw InputError("the game ends before those moves can be played");
  return found;
}

OpeningChoice Engine::choose_opening(const Game& game, const Limits& limits) {
  const Position& position = game.position();
  const Limits whole = stoppable(limits);
  const auto place = [&] {
    return OpeningChoice{std::nullopt, balance(position, game.stones_due(), 0, whole).moves};
  };
  if (!game.may_take_color()) return place();

  const bool may_place = game.stones_due() > 0;
  const Analysis analysis = analyze(position, may_place ? first_half(whole) : whole);
  if (may_place && std::abs(analysis.score()) < kEvenMargin) return place();
  if (analysis.score() < 0) return {opponent(position.turn()), {}};
  return {position.turn(), {analysis.best_move()}};
}

}  // namespace fivefold
