#include "lab/selfplay.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "game/notation.h"
#include "lab/openings.h"
#include "lab/parallel.h"
#include "search/leaf_vcf.h"
#include "search/move_picker.h"

namespace fivefold::lab {
namespace {

// A long, level game teaches little for its nodes.
bool is_dead_level(const TrainingGame& game) {
  constexpr std::size_t kEarliest = 50;
  constexpr std::ptrdiff_t kQuietMoves = 12;
  const auto is_level = [&](const SearchedMove& move) {
    return std::abs(move.score) <= static_cast<int>(game.moves.size()) / 3;
  };
  return game.moves.size() >= kEarliest &&
         std::all_of(game.moves.end() - kQuietMoves, game.moves.end(), is_level);
}

class SelfPlayer {
 public:
  SelfPlayer(const std::shared_ptr<const Model>& model, const SelfplayOptions& options)
      : options_(options), searcher_(model), evaluator_(model->make_evaluator()) {
    constexpr std::uint64_t kTableBytesPerNode = 256;
    const std::uint64_t most_nodes = std::max(options.nodes, options.early_nodes.value_or(0));
    searcher_.set_table_bytes(std::min<std::uint64_t>(most_nodes, 1 << 20) * kTableBytesPerNode);
  }

  TrainingGame play(std::uint64_t number) {
    searcher_.clear();
    Random random(scramble(options_.seed) + number);
    TrainingGame game;
    game.number = number;
    game.variant = options_.mix[random.below(static_cast<int>(options_.mix.size()))];
    game.opening = draw_rough_opening(searcher_, game.variant, random);

    Position position = position_of(game.variant, game.opening);
    Board board(position);
    bool blocked = false;
    while (board.empty_count() > 0 && !is_dead_level(game)) {
      // The search never asks a model about a win by fours, so the rest would teach nothing.
      std::uint64_t nodes = 0;
      if (LeafVcf(board, tunables_.vcf_fours, nodes).find()) {
        game.result = win_for(board.turn());
        break;
      }
      // A forced block has no score of its own, so a game never ends on one.
      game.cut_short = game.moves.size() >= options_.most_moves.value_or(UINT64_MAX) && !blocked;
      if (game.cut_short) break;
      blocked = faces_five(board);
      const SearchedMove move = choose(position, board, nodes_for(game), random);
      game.moves.push_back(move);
      if (!board.is_legal(Cell::at(move.played))) {
        game.result = Result::kWhiteWins;
        break;
      }
      position.play(move.played);
      board.play(Cell::at(move.played));
    }
    return game;
  }

 private:
  [[nodiscard]] std::uint64_t nodes_for(const TrainingGame& game) const {
    return game.moves.size() < kEarlyMoves ? options_.early_nodes.value_or(options_.nodes)
                                           : options_.nodes;
  }

  SearchedMove choose(const Position& position, const Board& board, std::uint64_t nodes,
                      Random& random) {
    Limits limits;
    // A forced block is not trained on, and the next search supplies its score.
    limits.playing = faces_five(board);
    limits.soft_nodes = nodes;
    limits.nodes = 3 * nodes;
    const Analysis analysis = searcher_.search(position, limits);
    SearchedMove move{analysis.best_move(), analysis.best_move(), analysis.score()};
    if (!is_decided(move.score) && random.chance(options_.exploration)) {
      move.played = draw_move(board, random).value_or(move.best);
    }
    return move;
  }

  // From a flattened policy: the search's trees are full of such second-rate moves.
  std::optional<Point> draw_move(const Board& board, Random& random) {
    constexpr double kTemperature = 1.5 * kLogitsPerNat;
    MovePicker picker(board, {*evaluator_, history_, tunables_, Cell::none()}, Cell::none(),
                      Cell::none());
    std::optional<Point> drawn;
    double total = 0;
    while (const std::optional<PickedMove> move = picker.next()) {
      if (!board.is_legal(move->cell)) continue;
      const double weight = std::exp(-move->surprise / kTemperature);
      total += weight;
      if (random.chance(weight / total)) drawn = move->cell.point();
    }
    return drawn;
  }

  const SelfplayOptions& options_;
  Searcher searcher_;
  std::unique_ptr<Evaluator> evaluator_;
  History history_;
  Tunables tunables_;
};

std::string origin_of(const Model& model, const SelfplayOptions& options) {
  std::string mix;
  for (auto first = options.mix.begin(); first != options.mix.end();) {
    const auto last =
        std::find_if(first, options.mix.end(), [&](Variant v) { return v != *first; });
    mix += fmt::format("{}{}:{}:{}", mix.empty() ? "" : ",", to_string(first->rule),
                       to_string(first->size), last - first);
    first = last;
  }
  std::string extras;
  if (options.early_nodes) extras += fmt::format(" --early-nodes {}", *options.early_nodes);
  if (options.most_moves) extras += fmt::format(" --moves {}", *options.most_moves);
  return fmt::format("selfplay {} --mix {} --nodes {}{} --explore {} --seed {} --shard {}/{}",
                     model.name(), mix, options.nodes, extras, options.exploration, options.seed,
                     options.shard.index, options.shard.count);
}

}  // namespace

SelfplayProgress run_selfplay(const std::shared_ptr<const Model>& model,
                              const SelfplayOptions& options, const std::filesystem::path& path,
                              const std::function<void(const SelfplayProgress&)>& on_game) {
  GameFileWriter writer(path, origin_of(*model, options));
  const std::vector<std::uint64_t>& done = writer.earlier_games();
  const Shard shard = options.shard;
  SelfplayProgress progress;
  progress.games_wanted =
      shard.share_of(options.games) -
      (std::lower_bound(done.begin(), done.end(), options.games) - done.begin());

  std::vector<std::unique_ptr<SelfPlayer>> players(options.threads);
  std::atomic<std::uint64_t> next = shard.index - 1;
  std::mutex mutex;
  repeat_in_parallel(options.threads, [&](int thread) {
    const std::uint64_t number = next.fetch_add(shard.count);
    if (number >= options.games || is_raised(options.stop)) return false;
    if (std::binary_search(done.begin(), done.end(), number)) return true;
    if (!players[thread]) players[thread] = std::make_unique<SelfPlayer>(model, options);
    const TrainingGame game = players[thread]->play(number);

    const std::scoped_lock lock(mutex);
    writer.add(game);
    ++progress.games;
    progress.positions += game.moves.size();
    if (on_game) on_game(progress);
    return true;
  });
  return progress;
}

}  // namespace fivefold::lab
