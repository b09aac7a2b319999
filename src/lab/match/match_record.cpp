#include "lab/match/match_record.h"

#include <fmt/core.h>

#include <charconv>

#include <algorithm>
#include "base/error.h"
#include "base/files.h"
#include "record/formats/sgf.h"
#include "record/record.h"

namespace fivefold::lab {
namespace {

constexpr std::string_view kPairTitle = "Pair ";

std::optional<int> pair_of(const GameRecord& game) {
  if (!game.title.starts_with(kPairTitle) || !game.result) return std::nullopt;
  int number = 0;
  const std::string& title = game.title;
  std::from_chars(title.data() + kPairTitle.size(), title.data() + title.size(), number);
  return number > 0 ? std::optional(number - 1) : std::nullopt;
}

}  // namespace

void MatchRecord::add(int pair, std::span<const MatchGame, 2> games,
                      const std::array<std::string, 2>& names) {
  for (std::size_t i = 0; i < games.size(); ++i) {
    const MatchGame& game = games[i];
    GameRecord& record = pairs_[pair][i] = record_of(game.end);
    record.black = names[index_of(game.first_plays)];
    record.white = names[1 - index_of(game.first_plays)];
    record.result = game.result;
    record.opening_moves = game.opening_moves;
    if (game.negotiated) {
      record.opening = game.negotiated->rule();
      record.actions = game.negotiated->actions();
      record.opening_moves = stones_laid_even(record.opening, record.actions);
    }
    record.event = settings_;
    record.title = fmt::format("{}{}", kPairTitle, pair + 1);
    if (!game.forfeit.empty()) record.tree.add_comment(GameTree::kRoot, "Forfeit: " + game.forfeit);
  }
}

void MatchRecord::read(const std::filesystem::path& path) {
  ReadOptions strict;
  strict.is_strict = true;
  const std::vector<GameRecord> games = read_record(read_file(path), path.string(), strict).games;
  for (std::size_t i = 0; i < games.size(); i += 2) {
    const std::optional<int> pair = pair_of(games[i]);
    if (!pair || i + 1 == games.size() || pair_of(games[i + 1]) != pair) {
      throw InputError(
          fmt::format("{}: game {} does not start a pair of a match", path.string(), i + 1));
    }
    if (settings_.empty()) settings_ = games[i].event;
    if (games[i].event != settings_) {
      throw InputError(fmt::format("{} is of another match: '{}', not '{}'", path.string(),
                                   games[i].event, settings_));
    }
    pairs_.try_emplace(*pair, std::array{games[i], games[i + 1]});
  }
}

void MatchRecord::write(const std::filesystem::path& path) const {
  std::vector<GameRecord> games;
  for (const auto& [number, pair] : pairs_) games.insert(games.end(), pair.begin(), pair.end());
  write_file(path, write_sgf(games));
}

PairResults MatchRecord::results() const {
  PairResults results;
  for (const auto& [number, pair] : pairs_) {
    double points = 0;
    for (const Color color : kColors) {
      const GameRecord& game = pair[index_of(color)];
      const bool is_swapped =
          std::ranges::count(game.actions, Action::Kind::kSwap, &Action::kind) % 2 == 1;
      points +=
          points_for(is_swapped ? opponent(color) : color, game.result.value_or(Result::kDraw));
    }
    results.add(static_cast<int>(2 * points));
  }
  return results;
}

}  // namespace fivefold::lab
