#include "lab/selfplay/selfplay.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "base/parallel.h"
#include "game/notation.h"
#include "lab/openings.h"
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
    const std::uint64_t most_nodes = std::max(
        {options.nodes, options.early_nodes.value_or(0), options.surprise_nodes.value_or(0)});
    searcher_.set_table_bytes(std::min<std::uint64_t>(most_nodes, 1 << 20) * kTableBytesPerNode);
  }

  TrainingGame play(std::uint64_t number) {
    searcher_.clear();
    Random random(scramble(options_.seed) + number);
    TrainingGame game;
    game.number = number;
    game.variant = options_.mix[random.below(static_cast<int>(options_.mix.size()))];
    const bool central = options_.central > 0 && random.chance(options_.central);
    game.opening = central ? draw_central_opening(searcher_, game.variant, random)
                           : draw_rough_opening(searcher_, game.variant, random);

    Position position = position_of(game.variant, game.opening);
    Board board(position);
    bool blocked = false;
    while (board.empty_count() > 0 && !is_dead_level(game)) {
      // The search never asks a model about a win by fours, so the rest would teach nothing.
      if (wins_by_fours(board)) {
        game.result = win_for(board.turn());
        break;
      }
      // A forced block has no score of its own, so a game never ends on one.
      game.cut_short = game.moves.size() >= options_.most_moves.value_or(UINT64_MAX) && !blocked;
      if (game.cut_short) break;
      blocked = faces_five(board);
      SearchedMove move = choose(position, board, nodes_for(game), random);
      add_side_moves(position, board, move, random);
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

  bool wins_by_fours(Board& board) const {
    std::uint64_t nodes = 0;
    return LeafVcf(board, tunables_.vcf_fours, nodes).find().has_value();
  }

  static Limits limits_of(std::uint64_t nodes, int runners_up) {
    Limits limits;
    limits.soft_nodes = nodes;
    limits.nodes = (3 + runners_up) * nodes;
    limits.runners_up = runners_up;
    return limits;
  }

  Analysis search(const Position& position, const Board& board, std::uint64_t nodes) {
    Limits limits = limits_of(nodes, options_.runners_up);
    // A forced block is not trained on, and the next search supplies its score.
    limits.playing = faces_five(board);
    return searcher_.search(position, limits);
  }

  bool is_surprise(const Board& board, Score score) {
    constexpr double kGap = 0.15;
    return !is_decided(score) && !faces_five(board) &&
           std::abs(win_rate(score, kScorePerLogOdds) -
                    win_rate(evaluator_->value(board), kScorePerLogOdds)) > kGap;
  }

  SearchedMove choose(const Position& position, const Board& board, std::uint64_t nodes,
                      Random& random) {
    Analysis analysis = search(position, board, nodes);
    if (options_.surprise_nodes && is_surprise(board, analysis.score())) {
      analysis = search(position, board, *options_.surprise_nodes);
    }
    SearchedMove move{analysis.best_move(), analysis.best_move(), analysis.score()};
    for (const Variation& line : std::span(analysis.lines).subspan(1)) {
      const Point reply = line.moves.size() > 1 ? line.moves[1] : kPass;
      move.runners_up.push_back({line.moves.front(), reply, line.score});
    }
    if (!is_decided(move.score) && random.chance(options_.exploration)) {
      move.played = draw_move(board, random, {}, INT_MAX).value_or(move.best);
    }
    return move;
  }

  // A network that only ever saw the positions after good moves takes every last move for one.
  void add_side_moves(const Position& position, Board& board, SearchedMove& move, Random& random) {
    constexpr int kSeldomSearched = 9 * kLogitsPerNat / 2;
    if (options_.side_moves == 0 || is_decided(move.score) || board.empty_count() < 3) return;
    CellSet known;
    for (const Point point : {move.played, move.best}) known.insert(Cell::at(point));
    for (const RunnerUp& other : move.runners_up) known.insert(Cell::at(other.move));
    for (int i = 0; i < options_.side_moves; ++i) {
      const std::optional<Point> side = draw_move(board, random, known, kSeldomSearched);
      if (!side) return;
      known.insert(Cell::at(*side));
      board.play(Cell::at(*side));
      const bool loses = wins_by_fours(board);
      board.undo();
      if (loses) continue;
      Position after = position;
      after.play(*side);
      const Analysis answer = searcher_.search(after, limits_of(options_.nodes, 0));
      move.runners_up.push_back(
          {*side, is_loss(answer.score()) ? kPass : answer.best_move(), -answer.score()});
    }
  }

  // From a flattened policy: the search's trees are full of such second-rate moves.
  std::optional<Point> draw_move(const Board& board, Random& random, const CellSet& left_out,
                                 int surprise_limit) {
    constexpr double kTemperature = 1.5 * kLogitsPerNat;
    MovePicker picker(board, {*evaluator_, history_, tunables_, Cell::none()}, Cell::none(),
                      Cell::none());
    std::optional<Point> drawn;
    double total = 0;
    while (const std::optional<PickedMove> move = picker.next(surprise_limit)) {
      if (!board.is_legal(move->cell) || left_out.contains(move->cell)) continue;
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

}  // namespace

std::vector<std::string> selfplay_flags(const SelfplayOptions& options) {
  std::vector<std::string> words;
  const auto add = [&](const char* flag, const auto& value) {
    words.insert(words.end(), {flag, fmt::format("{}", value)});
  };
  add("--mix", mix_text(options.mix));
  add("--nodes", options.nodes);
  if (options.early_nodes) add("--early-nodes", *options.early_nodes);
  if (options.most_moves) add("--moves", *options.most_moves);
  if (options.surprise_nodes) add("--surprise-nodes", *options.surprise_nodes);
  if (options.runners_up > 0) add("--runners-up", options.runners_up);
  if (options.side_moves > 0) add("--side-moves", options.side_moves);
  if (options.central > 0) add("--central", options.central);
  add("--explore", options.exploration);
  add("--seed", options.seed);
  return words;
}

std::string selfplay_origin(const Model& model, const SelfplayOptions& options) {
  std::string origin = "selfplay " + model.name();
  for (const std::string& word : selfplay_flags(options)) origin += ' ' + word;
  return fmt::format("{} --shard {}/{}", origin, options.shard.index, options.shard.count);
}

SelfplayProgress run_selfplay(const std::shared_ptr<const Model>& model,
                              const SelfplayOptions& options, const std::filesystem::path& path,
                              const std::function<void(const SelfplayProgress&)>& on_game) {
  GameFileWriter writer(path, selfplay_origin(*model, options));
  const std::vector<std::uint64_t>& done = writer.earlier_games();
  const Shard shard = options.shard;
  SelfplayProgress progress;
  progress.games_wanted =
      shard.share_of(options.games) -
      (std::lower_bound(done.begin(), done.end(), options.games) - done.begin());

  std::vector<std::unique_ptr<SelfPlayer>> players(options.threads);
  std::mutex mutex;
  for_each_in_parallel(shard.share_of(options.games), options.threads,
                       [&](std::uint64_t index, int thread) {
                         const std::uint64_t number = shard.index - 1 + index * shard.count;
                         if (is_raised(options.stop)) return false;
                         if (std::binary_search(done.begin(), done.end(), number)) return true;
                         if (!players[thread])
                           players[thread] = std::make_unique<SelfPlayer>(model, options);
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
