#include "lab/samples.h"

#include <algorithm>

#include "board/tactics.h"
#include "game/error.h"
#include "lab/openings.h"

namespace fivefold::lab {

Position Sample::position() const {
  Position position(game->variant.size, game->variant.rule);
  for (int i = 0; i < ply; ++i) position.play(game->moves[i].point());
  return position;
}

std::vector<Sample> samples_of(const TrainingGame& game, double horizon) {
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
    if (faces_five(board) || board.count(board.turn(), Threat::kFive) > 0) continue;
    const double blend = move->played == move->best && !is_decided(move->score) ? horizon : 0;
    value = blend * value + (1 - blend) * win_rate(move->score, kScorePerLogOdds);

    Sample sample{played, board.ply(), static_cast<float>(value), Cell::at(move->best),
                  forced_replies(board).value_or(board.empty_cells())};
    if (is_loss(move->score) || !sample.choices.contains(sample.best)) sample.best = Cell::none();
    samples.push_back(std::move(sample));
  }
  return samples;
}

bool is_held_out(const TrainingGame& game) {
  constexpr std::uint64_t kOneIn = 64;
  return scramble(opening_key(game.variant.size, game.opening)) % kOneIn == 0;
}

std::vector<Sample> read_held_out(const std::vector<std::filesystem::path>& files, double horizon,
                                  std::size_t most) {
  std::vector<Sample> samples;
  for (std::size_t i = 0; i < files.size(); ++i) {
    GameFileReader reader(files[i]);
    const std::size_t quota = most * (i + 1) / files.size();
    for (std::optional<TrainingGame> game; samples.size() < quota && (game = reader.next());) {
      if (!is_held_out(*game)) continue;
      for (Sample& sample : samples_of(*game, horizon)) samples.push_back(std::move(sample));
    }
  }
  return samples;
}

SampleStream::SampleStream(const std::vector<std::filesystem::path>& files, double horizon,
                           std::size_t shuffled, std::uint64_t seed)
    : horizon_(horizon), shuffled_(shuffled), random_(seed) {
  for (const std::filesystem::path& path : files) {
    GameFileReader reader(path);
    sources_.push_back({path, std::move(reader), static_cast<double>(file_size(path))});
  }
  while (buffer_.empty()) {
    const auto was_read = [](const Source& source) { return source.laps > 0; };
    if (std::all_of(sources_.begin(), sources_.end(), was_read)) {
      throw InputError("the data holds no position to train on");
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
  } else if (!is_held_out(*game)) {
    for (Sample& sample : samples_of(*game, horizon_)) buffer_.push_back(std::move(sample));
  }
}

Sample SampleStream::next() {
  while (buffer_.size() < shuffled_) read_game();
  std::swap(buffer_[random_.below(static_cast<int>(buffer_.size()))], buffer_.back());
  Sample sample = std::move(buffer_.back());
  buffer_.pop_back();
  return sample;
}

}  // namespace fivefold::lab
