#include "engine/engine.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/random.h"
#include "classic/player.h"
#include "engine/distinct_moves.h"
#include "engine/handicap.h"
#include "game/canonical.h"
#include "game/notation.h"
#include "solve/solver.h"

namespace fivefold {
namespace {

constexpr std::size_t kSmallestTableBytes = std::size_t{1} << 20;
// The program, the model, the pattern tables and the lower levels' searcher.
constexpr std::size_t kFixedBytes = std::size_t{20} << 20;

constexpr int kVariedStones = 8;
constexpr int kVariedLines = 3;

void require_room(const Position& position, int moves) {
  require_playable(position.size());
  const int empty = position.count(Stone::kEmpty);
  if (empty == 0) throw InputError("the board is full");
  if (empty < moves) throw InputError(fmt::format("the board has no room for {} moves", moves));
}

// Time counts from the start of a request, but nodes from that of each search.
Limits half_of_nodes(Limits limits) {
  if (limits.nodes) *limits.nodes = (*limits.nodes + 1) / 2;
  return limits;
}

int stones_of(const Position& position) {
  return position.size().area() - position.count(Stone::kEmpty);
}

}  // namespace

Limits half_of(Limits limits) {
  if (limits.move_seconds) *limits.move_seconds /= 2;
  if (limits.clock_seconds) *limits.clock_seconds /= 2;
  return half_of_nodes(limits);
}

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

void Engine::clear() {
  searcher_.clear();
  if (solver_) solver_->forget();
}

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

void Engine::warm_up(Size size) {
  Limits glance;
  glance.nodes = 0;
  for (const Rule rule : {Rule::kFreestyle, Rule::kStandard, Rule::kRenju}) {
    searcher_.search(Position(size, rule), glance);
  }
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
  Limits for_reader = stoppable(limits);
  for_reader.whole_lines = true;
  return search_distinct(searcher_, position, for_reader, observer);
}

Choice Engine::choose_move(const Position& position, Level level, const Limits& limits,
                           const Observer& observer) {
  require_room(position, 1);
  if (is_varied_ && position.rule() == Rule::kRenju && stones_of(position) == 0) {
    Limits in_centre = stoppable(limits);
    in_centre.excluded = position.size().points();
    std::erase(in_centre.excluded, position.size().centre());
    in_centre.playing = true;
    const Analysis analysis = searcher_.search(position, in_centre);
    return {analysis.best_move(),
            level.is_full_strength() ? std::optional(analysis) : std::nullopt};
  }
  if (level.is_classic()) {
    return {classic::choose_move(position, {.excluded = limits.excluded}).move, {}};
  }
  Limits in_game = stoppable(limits);
  in_game.playing = true;
  if (!level.is_full_strength()) {
    return {choose_weak_move(weak_searcher_, position, handicap_of(level), in_game, seed_), {}};
  }
  if (is_varied_ && stones_of(position) < kVariedStones)
    return choose_varied_move(position, in_game, observer);
  const Analysis analysis = searcher_.search(position, in_game, observer);
  return {analysis.best_move(), analysis};
}

Choice Engine::choose_varied_move(const Position& position, Limits limits,
                                  const Observer& observer) {
  limits.lines = kVariedLines;
  Analysis analysis = search_distinct(searcher_, position, limits, observer);
  Random random(scramble(seed_) + stones_of(position));
  const Score least = analysis.score() - (is_decided(analysis.score()) ? 0 : kStrongVariety);
  const auto good = std::ranges::count_if(
      analysis.lines, [&](const Variation& line) { return line.score >= least; });
  Variation line = analysis.lines[random.below(static_cast<int>(good))];

  const std::vector<int> symmetries =
      limits.excluded.empty() ? symmetries_of(position) : std::vector{0};
  const int symmetry = symmetries[random.below(static_cast<int>(symmetries.size()))];
  for (Point& move : line.moves) move = transformed(move, position.size(), symmetry);
  line.same = twins_of(position, line.moves.front());
  analysis.lines = {line};
  return {analysis.best_move(), analysis};
}

Balanced Engine::balance(const Position& position, int count, Score target, const Limits& limits) {
  require_room(position, count);
  Balanced found = find_balance(searcher_, position, count, target, stoppable(limits), seed_);
  if (found.moves.empty()) throw InputError("the game ends before those moves can be played");
  return found;
}

Advice Engine::advise(const Game& game, const Limits& limits, std::optional<Action> also) {
  require_playable(game.position().size());
  return fivefold::advise(searcher_, game, stoppable(limits), {.also = std::move(also)});
}

Advice Engine::choose_actions(const Game& game, Level level, const Limits& limits) {
  require_playable(game.position().size());
  Limits allowed = stoppable(limits);
  if (level.is_full_strength())
    return fivefold::advise(searcher_, game, allowed, {seed_, kStrongVariety});

  // A turn compares many positions, where a move has only one.
  constexpr std::uint64_t kMovesPerTurn = 20;
  const Handicap handicap = handicap_of({std::max(level.number, Level::kWeakest)});
  allowed.nodes = std::min(allowed.nodes.value_or(UINT64_MAX), handicap.nodes * kMovesPerTurn);
  weak_searcher_.clear();
  return fivefold::advise(weak_searcher_, game, allowed,
                          {seed_, kStrongVariety + handicap.vagueness / 2});
}

OpeningChoice Engine::choose_opening(const Game& game, const Limits& limits) {
  const Limits whole = stoppable(limits);
  Game next = game;
  if (game.may(Action::Kind::kKeep))
    next.act(choose_actions(game, {}, half_of(whole)).best().front());

  OpeningChoice choice;
  if (next.is_in_opening()) {
    const Advice stones =
        choose_actions(next, {}, game.may(Action::Kind::kKeep) ? half_of_nodes(whole) : whole);
    for (const Action& stone : stones.best()) choice.moves.push_back(stone.points.front());
    return choice;
  }
  choice.color = next.color_of(game.actor());
  if (next.actor() == game.actor()) {
    choice.moves = {searcher_.search(next.position(), half_of_nodes(whole)).best_move()};
  }
  return choice;
}

}  // namespace fivefold
