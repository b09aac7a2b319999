#include "lab/train/samples.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "board/tactics.h"
#include "lab/openings.h"

namespace fivefold::lab {
namespace {

// The search answers these positions without a model.
bool is_forced(const Board& board) {
  return faces_five(board) || board.count(board.turn(), Threat::kFive) > 0;
}

Sample sample_at(const Board& board, std::shared_ptr<const Sample::Game> game, double value,
                 Point best) {
  Sample sample{std::move(game), board.ply(), static_cast<float>(value), Cell::none(),
                forced_replies(board).value_or(board.empty_cells())};
  if (best != kPass && sample.choices.contains(Cell::at(best))) sample.best = Cell::at(best);
  return sample;
}

void share_policy(Sample& sample, const SearchedMove& move, double softness) {
  float total = 1;
  for (std::size_t i = 0; i < std::min(move.runners_up.size(), sample.rivals.size()); ++i) {
    const RunnerUp& other = move.runners_up[i];
    if (!sample.choices.contains(Cell::at(other.move))) continue;
    const auto odds =
        static_cast<float>(std::exp(std::min(other.score - move.score, 0) / softness));
    sample.rivals[i] = {Cell::at(other.move), odds};
    total += odds;
  }
  for (Sample::Rival& rival : sample.rivals) rival.share /= total;
}

// The position after a move that the game did not take or, if that is a four, after its block.
std::optional<Sample> sample_after(Board& board, const std::shared_ptr<const Sample::Game>& game,
                                   const RunnerUp& other) {
  const double value = win_rate(other.score, kScorePerLogOdds);
  std::optional<Sample> sample;
  board.play(Cell::at(other.move));
  if (!is_forced(board)) {
    sample = sample_at(board, game, 1 - value, other.reply);
    sample->branch = Cell::at(other.move);
  } else if (other.reply != kPass && board.is_empty(Cell::at(other.reply))) {
    Sample::Game line{game->variant, {game->moves.begin(), game->moves.begin() + board.ply() - 1}};
    line.moves.insert(line.moves.end(), {Cell::at(other.move), Cell::at(other.reply)});
    board.play(line.moves.back());
    if (!is_forced(board)) {
      sample = sample_at(board, std::make_shared<Sample::Game>(std::move(line)), value, kPass);
    }
    board.undo();
  }
  board.undo();
  return sample;
}

}  // namespace

Position Sample::position() const {
  Position position(game->variant.size, game->variant.rule);
  for (int ago = ply; ago > 0; --ago) position.play(move_ago(ago).point());
  return position;
}

std::vector<Sample> samples_of(const TrainingGame& game, const Labelling& labelling) {
  const auto played = std::make_shared<Sample::Game>(Sample::Game{game.variant, {}});
  for (const Point move : game.opening) played->moves.push_back(Cell::at(move));
  for (const SearchedMove& move : game.moves) played->moves.push_back(Cell::at(move.played));
  Board board(Position(game.variant.size, game.variant.rule));
  for (const Cell move : played->moves) board.play(move);

  std::vector<Sample> samples;
  double value = points_for(board.turn(), game.result);
  if (game.cut_short && !game.moves.empty()) {
    value = 1 - win_rate(game.moves.back().score, kScorePerLogOdds);
  }
  for (auto move = game.moves.rbegin(); move != game.moves.rend(); ++move) {
    board.undo();
    value = 1 - value;
    if (is_forced(board)) continue;
    const double blend =
        move->played == move->best && !is_decided(move->score) ? labelling.horizon : 0;
    value = blend * value + (1 - blend) * win_rate(move->score, kScorePerLogOdds);

    samples.push_back(sample_at(board, played, value, is_loss(move->score) ? kPass : move->best));
    if (labelling.softness > 0) share_policy(samples.back(), *move, labelling.softness);
    if (!labelling.branches) continue;
    for (const RunnerUp& other : move->runners_up) {
      if (other.move == move->played) continue;
      if (std::optional<Sample> sample = sample_after(board, played, other)) {
        samples.push_back(std::move(*sample));
      }
    }
  }
  return samples;
}

bool is_held_out(const TrainingGame& game) {
  constexpr std::uint64_t kOneIn = 64;
  return opening_key(game.variant.size, game.opening) % kOneIn == 0;
}

std::vector<Sample> read_held_out(const std::vector<std::filesystem::path>& files,
                                  const Labelling& labelling, std::size_t most) {
  std::vector<Sample> samples;
  for (std::size_t i = 0; i < files.size(); ++i) {
    GameFileReader reader(files[i]);
    const std::size_t quota = most * (i + 1) / files.size();
    for (std::optional<TrainingGame> game; samples.size() < quota && (game = reader.next());) {
      if (!is_held_out(*game)) continue;
      for (Sample& sample : samples_of(*game, labelling)) samples.push_back(std::move(sample));
    }
  }
  return samples;
}

SampleStream::SampleStream(const std::vector<std::filesystem::path>& files,
                           const Labelling& labelling, std::size_t shuffled, std::uint64_t seed,
                           Shard shard)
    : labelling_(labelling), shard_(shard), shuffled_(shuffled), random_(seed) {
  for (const std::filesystem::path& path : files) {
    GameFileReader reader(path);
    sources_.push_back({path, std::move(reader), static_cast<double>(file_size(path))});
  }
  while (buffer_.empty()) {
    const auto was_read = [](const Source& source) { return source.laps > 0; };
    if (std::all_of(sources_.begin(), sources_.end(), was_read)) {
      if (shard_.count == 1) throw InputError("the data holds no position to train on");
      shard_ = {};
      for (Source& source : sources_) source.laps = 0;
    }
    read_game();
  }
}

// Reads from the file that is furthest behind, so that all are passed through at the same pace.
void SampleStream::read_game() {
  const auto pace = [](const Source& source) {
    return source.laps + static_cast<double>(source.reader.offset()) / source.bytes;
  };
  Source& source =
      *std::min_element(sources_.begin(), sources_.end(),
                        [&](const Source& a, const Source& b) { return pace(a) < pace(b); });
  const std::optional<TrainingGame> game = source.reader.next();
  if (!game) {
    // Self-play may have added to the file meanwhile.
    source.bytes = static_cast<double>(source.reader.offset());
    source.reader = GameFileReader(source.path);
    ++source.laps;
  } else if (shard_.holds(scramble(game->number)) && !is_held_out(*game)) {
    for (Sample& sample : samples_of(*game, labelling_)) buffer_.push_back(std::move(sample));
  }
}

// Neighbouring positions share most of their windows, whose rows are then in the cache.
Sample SampleStream::next() {
  constexpr int kRun = 2;
  if (left_of_run_ == 0) {
    while (buffer_.size() < shuffled_ + 2 * kRun) read_game();
    const auto run =
        buffer_.begin() + kRun * random_.below(static_cast<int>(buffer_.size() / kRun) - 1);
    std::swap_ranges(run, run + kRun, buffer_.end() - kRun);
    left_of_run_ = kRun;
  }
  --left_of_run_;
  Sample sample = std::move(buffer_.back());
  buffer_.pop_back();
  return sample;
}

}  // namespace fivefold::lab
