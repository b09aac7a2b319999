#include "book/explorer.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/utf8.h"
#include "engine/distinct_moves.h"
#include "game/canonical.h"
#include "record/record.h"

namespace fivefold::book {
namespace {

std::vector<std::int64_t> visitors_of(Book& book, Key key) {
  std::vector<std::int64_t> games;
  for (Rows row = book.database().query("SELECT game FROM visits WHERE position = ?", key);
       row.next();) {
    games.push_back(row.integer(0));
  }
  return games;
}

}  // namespace

std::optional<double> Entry::win_rate() const {
  if (!note) return std::nullopt;
  if (note->proved != 0) return note->proved > 0 ? 1 : 0;
  if (note->score) return fivefold::win_rate(*note->score);
  if (note->letter == 'w' || note->letter == 'l') return note->letter == 'l' ? 1 : 0;
  return std::nullopt;
}

int result_code(Result result) {
  return result == Result::kDraw ? 0 : result == Result::kBlackWins ? 1 : -1;
}

Appearances appearances_of(Book& book, const std::string& player) {
  const std::string part = case_folded(player);
  Appearances found;
  if (part.empty()) return found;
  for (Rows row = book.database().query("SELECT id, instr(black, ?1), result FROM games WHERE "
                                        "instr(black, ?1) OR instr(white, ?1)",
                                        part);
       row.next();) {
    Appearance& game =
        found[row.integer(0)] = {row.integer(1) > 0 ? Color::kBlack : Color::kWhite, std::nullopt};
    for (const Result result : {Result::kBlackWins, Result::kWhiteWins, Result::kDraw}) {
      if (row.maybe(2) == result_code(result)) game.result = result;
    }
  }
  return found;
}

Tally tally_among(Book& book, Key key, const Appearances& games) {
  Tally tally;
  for (const std::int64_t id : visitors_of(book, key)) {
    if (const auto game = games.find(id); game != games.end()) tally.add(game->second.result);
  }
  return tally;
}

Exploration explore(Book& book, const Position& position, const std::string& player) {
  book.require_for(position);
  const Transaction snapshot = book.reading();
  const Appearances own_games = appearances_of(book, player);
  const auto entry_at = [&](Key key) {
    return Entry{player.empty() ? book.tally(key) : tally_among(book, key, own_games),
                 book.note(key)};
  };
  const Cursor cursor(position);
  Exploration found{entry_at(cursor.key()), {}, book.marks(cursor)};

  std::vector<Point> moves =
      distinct_among(position, position.points_with(Stone::kEmpty), twins_of);
  // The position before a pass is also the one after another.
  if (position.moves().empty() || position.moves().back() != kPass) moves.push_back(kPass);
  for (const Point move : moves) {
    Entry after = entry_at(cursor.key_after(move));
    if (after.tally.games > 0 || (after.note && player.empty())) {
      found.moves.push_back({move, twins_of(position, move), std::move(after)});
    }
  }
  std::ranges::stable_sort(found.moves, {}, [](const BookMove& move) {
    return std::pair(-move.after.tally.games, move.after.win_rate().value_or(2));
  });
  return found;
}

std::vector<std::int64_t> games_at(Book& book, const Position& position,
                                   const std::string& player) {
  book.require_for(position);
  std::vector<std::int64_t> games = visitors_of(book, Cursor(position).key());
  if (player.empty()) return games;
  const Appearances own_games = appearances_of(book, player);
  std::erase_if(games, [&](std::int64_t id) { return !own_games.contains(id); });
  return games;
}

GameRecord load_game(Book& book, std::int64_t id) {
  Rows row = book.database().query("SELECT sgf FROM records WHERE game = ?", id);
  if (!row.next()) throw InputError(fmt::format("the book has no game {}", id));
  return read_record_as(RecordFormat::kSgf, row.text(0), book.database().path()).games.front();
}

}  // namespace fivefold::book
