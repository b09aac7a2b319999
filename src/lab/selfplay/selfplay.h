#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "base/shard.h"
#include "lab/selfplay/game_file.h"
#include "search/searcher.h"

namespace fivefold::lab {

inline constexpr std::size_t kEarlyMoves = 6;

struct SelfplayOptions {
  std::vector<Variant> mix{Variant{}};
  std::uint64_t games = 1000;  // Over all shards.
  std::uint64_t nodes = 1000;  // A move's last iteration starts before this many.
  double exploration = 0.05;   // The share of moves drawn from the policy instead.
  std::uint64_t seed = 1;
  Shard shard;
  int threads = 1;
  const std::atomic<bool>* stop = nullptr;
  // In place of `nodes` for a game's first kEarlyMoves, where a short search sees least.
  std::optional<std::uint64_t> early_nodes;
  // Cuts games short after this many searched moves, to spend the time on more openings.
  std::optional<std::uint64_t> most_moves;
  // In place of `nodes` where the search's score is far from the network's own.
  std::optional<std::uint64_t> surprise_nodes;
  int runners_up = 0;  // The most moves to store beside the best.
  double central = 0;  // The share of games that open as people do.
  // At each position, how many other moves of the policy are searched too, good or bad.
  int side_moves = 0;
};

// The options that decide a game, as `fivefold-lab selfplay` takes them.
[[nodiscard]] std::vector<std::string> selfplay_flags(const SelfplayOptions& options);
// What a file of these games says of them.
[[nodiscard]] std::string selfplay_origin(const Model& model, const SelfplayOptions& options);

struct SelfplayProgress {
  std::uint64_t games_wanted = 0;  // Of this shard, less those that the file already held.
  std::uint64_t games = 0;
  std::uint64_t positions = 0;
};

// Plays the shard's games that the file still lacks. A game depends only on the model, the options
// and its number, so threads, shards and restarts do not change it.
SelfplayProgress run_selfplay(const std::shared_ptr<const Model>& model,
                              const SelfplayOptions& options, const std::filesystem::path& path,
                              const std::function<void(const SelfplayProgress&)>& on_game = {});

}  // namespace fivefold::lab
