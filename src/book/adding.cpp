#include "book/adding.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <fstream>
#include "base/bytes.h"
#include "base/files.h"
#include "book/explorer.h"
#include "book/proving/work.h"
#include "book/values.h"
#include "game/notation.h"
#include "record/formats/database_entries.h"
#include "record/formats/sgf.h"

namespace fivefold::book {
namespace {

// Sorted, so many go into the tables far faster than one at a time. They take 64 MiB.
constexpr std::size_t kMostWaitingVisits = std::size_t{1} << 22;

// Their readers can only guess the rule.
bool lacks_rule(RecordFormat format) {
  using enum RecordFormat;
  return format == kRenLib || format == kMoves || format == kPos || format == kPairs ||
         format == kOpenings;
}

bool has_players(const GameRecord& record) {
  return !record.black.empty() || !record.white.empty();
}

// An own score outranks an imported one, and a longer search a shorter.
Note combined(const Note& own, const Note& other) {
  Note result = other.score && (!own.score || other.nodes > own.nodes) ? other : own;
  result.comment = joined_comments(own.comment, other.comment);
  result.proved = own.proved != 0 ? own.proved : other.proved;
  result.letter = own.letter != 0 ? own.letter : other.letter;
  result.is_marked_best = own.is_marked_best || other.is_marked_best;
  return result;
}

void merge_note(Book& book, Key key, const Note& note) {
  const std::optional<Note> own = book.note(key);
  book.put(key, own ? combined(*own, note) : note);
}

void merge_roots_and_proofs(Book& from, Book& into) {
  for (Rows row = from.database().query("SELECT * FROM roots"); row.next();) {
    into.database().run("INSERT OR IGNORE INTO roots VALUES(?, ?, ?, ?)", row.integer(0),
                        row.text(1), row.text(2), row.text(3));
  }
  for (Rows row = from.database().query("SELECT * FROM proofs"); row.next();) {
    into.database().run("INSERT OR IGNORE INTO proofs VALUES(?, ?)", row.integer(0), row.text(1));
  }
  merge_proof_work(from, into);
}

}  // namespace

void merge_findings(Book& from, Book& into) {
  Transaction transaction = into.writing();
  for (Rows row = from.database().query("SELECT position FROM notes"); row.next();) {
    Note note = from.note(row.integer(0)).value_or(Note());
    note.comment.clear();
    merge_note(into, row.integer(0), note);
  }
  merge_roots_and_proofs(from, into);
  transaction.commit();
}

bool is_book_file(const std::string& path) {
  // Reading a pipe would use it up.
  const std::filesystem::path file = FilePath(path);
  if (std::error_code ignored; !is_regular_file(file, ignored)) return false;
  std::array<char, 16> start{};
  std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  return std::string_view(start.data(), start.size()).starts_with("SQLite format 3");
}

bool Adder::accepts(const Position& board) {
  if (!book_) {
    book_ = open_(board);
    cursor_.emplace(book_->empty_board());
  }
  if (!transaction_) {
    transaction_.emplace(book_->database(), Transaction::Kind::kWriting);
    transaction_start_ = std::chrono::steady_clock::now();
  }
  return book_->is_for(board);
}

bool Adder::add_file(std::string_view bytes, const std::string& name, const ReadOptions& options) {
  RecordFile file;
  try {
    if (is_database(bytes)) {
      // So that a fault shows before anything is added.
      file.warnings = read_database_entries(bytes, name, options, [](const DatabaseEntry&) {});
    } else {
      file = read_record(bytes, name, options);
    }
  } catch (const InputError& error) {
    added_.warnings.emplace_back(error.what());
    return false;
  }
  added_.warnings.insert(added_.warnings.end(), file.warnings.begin(), file.warnings.end());
  if (file.games.empty()) {
    add_database(bytes, name, options);
    return true;
  }
  accepts(Position(file.games.front().size, file.games.front().rule));
  for (GameRecord& game : file.games) {
    if (!options.rule && lacks_rule(file.format)) game.rule = book_->empty_board().rule();
  }
  add_records(file.games,
              file.format == RecordFormat::kRenLib || file.format == RecordFormat::kDatabase);
  return true;
}

void Adder::add_records(const std::vector<GameRecord>& records, bool are_libraries) {
  for (const GameRecord& record : records) add_record(record, are_libraries);
  end_file();
}

void Adder::add_record(const GameRecord& record, bool is_library) {
  if (!accepts(Position(record.size, record.rule))) {
    ++added_.skipped;
    return;
  }
  const bool has_one_line = record.tree.main_line().size() == record.tree.node_count();
  const bool is_game = !is_library && record.tree.move_count() > 0 &&
                       (has_one_line || (record.result && has_players(record)));
  if (is_game) {
    add_game(record);
  } else {
    ++added_.libraries;
  }
  add_library(record, is_game);
}

void Adder::add_game(const GameRecord& record) {
  Cursor& cursor = cursor_.value();
  const std::vector<GameTree::NodeId> line = record.tree.main_line();
  std::vector<Key> keys;
  std::string identity;
  walk_tree(record.tree, cursor, [&](GameTree::NodeId node, bool follows) {
    if (keys.size() == line.size() || node != line[keys.size()]) return;
    if (!follows) book_->include_root(cursor);
    if (!follows) put<Key>(identity, cursor.key());
    if (const auto move = record.tree.move(node)) identity += to_string(move->point);
    keys.push_back(cursor.key());
  });
  for (const std::string* part : {&record.black, &record.white, &record.date, &record.event})
    identity += '\0' + *part;

  Database& database = book_->database();
  const auto hash = static_cast<std::int64_t>(hash_of(identity));
  const std::string sgf = write_sgf({&record, 1});
  if (const std::int64_t id = database.number("SELECT id FROM games WHERE identity = ?", hash);
      id != 0) {
    ++added_.known;
    // It may have been reviewed since.
    return database.run("UPDATE records SET sgf = ?2 WHERE game = ?1 AND length(sgf) < length(?2)",
                        id, sgf);
  }
  const std::int64_t id = database.number("SELECT max(id) FROM games") + 1;
  database.run("INSERT INTO games VALUES(?, ?, ?, ?, ?)", id, hash, case_folded(record.black),
               case_folded(record.white),
               record.result ? std::optional(result_code(*record.result)) : std::nullopt);
  database.run("INSERT INTO records VALUES(?, ?)", id, sgf);
  ++added_.added;

  if (visits_.size() + keys.size() > kMostWaitingVisits) store_visits();
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  for (const Key key : keys)
    visits_.push_back({key, static_cast<std::uint32_t>(id), record.result});
}

// Of a game, the variations and the remarks on its moves.
void Adder::add_library(const GameRecord& record, bool is_game) {
  const GameTree& tree = record.tree;
  const std::vector<GameTree::NodeId> line =
      is_game ? tree.main_line() : std::vector<GameTree::NodeId>();
  Cursor& cursor = cursor_.value();
  std::size_t played = 0;
  walk_tree(tree, cursor, [&](GameTree::NodeId node, bool follows) {
    const bool is_played = played < line.size() && node == line[played];
    played += is_played ? 1 : 0;
    if (!is_played) book_->include(cursor.key());
    if (!follows) book_->include_root(cursor);
    // What a game says of itself, or a review of its moves, stays with that game.
    if (is_played &&
        ((node == GameTree::kRoot && has_players(record)) || find_property(tree, node, "FFR")))
      return;
    Note note{tree.comment(node)};
    read_evaluation(tree, node, cursor.position().turn(), note);
    if (!note.comment.empty() || note.score) merge_note(*book_, cursor.key(), note);
    for (const Annotation& annotation : tree.annotations(node)) {
      if (!annotation.is_mark() && annotation.kind != Annotation::Kind::kLabel) continue;
      if (annotation.point != kPass)
        book_->put_mark(cursor, {annotation.point, annotation.kind, std::string(annotation.text)});
    }
  });
}

void Adder::add_database(std::string_view bytes, const std::string& name,
                         const ReadOptions& options) {
  std::set<std::pair<Rule, int>> others;
  bool has_any = false;
  read_database_entries(bytes, name, options, [&](const DatabaseEntry& entry) {
    const Position& position = entry.position;
    if (!accepts(position)) {
      others.emplace(position.rule(), position.size().area());
      return;
    }
    has_any = true;
    Cursor cursor = cursor_.value();
    for (const Color color : kColors) {
      for (const Point point : position.points_with(stone_of(color)))
        cursor.set(point, stone_of(color));
    }
    cursor.set_turn(position.turn());
    const auto is_stored = [&](Point move) {
      return move != kPass && book_->note(cursor.key_before(move));
    };
    if (std::ranges::none_of(cursor.last_moves(), is_stored)) book_->include_root(cursor);
    merge_note(*book_, cursor.key(),
               {.comment = entry.comment,
                .score = entry.score,
                .depth = entry.depth,
                .letter = entry.letter,
                .bound = entry.bound});
    for (const auto& [point, text] : entry.labels)
      book_->put_mark(cursor, {point, Annotation::Kind::kLabel, text});
  });
  added_.libraries += has_any ? 1 : 0;
  added_.skipped += std::ssize(others);
  end_file();
}

void Adder::add_book(Book& other) {
  const Transaction snapshot = other.reading();
  Database& from = other.database();
  if (!accepts(other.empty_board())) {
    added_.skipped += std::max<std::int64_t>(from.number("SELECT count(*) FROM games"), 1);
    return;
  }
  Database& into = book_->database();
  for (Rows row = from.query("SELECT game FROM records"); row.next();)
    add_game(load_game(other, row.integer(0)));
  for (Rows row = from.query("SELECT position FROM notes"); row.next();) {
    merge_note(*book_, row.integer(0), other.note(row.integer(0)).value_or(Note()));
  }
  for (Rows row = from.query("SELECT * FROM marks"); row.next();) {
    into.run("INSERT OR IGNORE INTO marks VALUES(?, ?, ?, ?)", row.integer(0), row.integer(1),
             row.integer(2), row.text(3));
  }
  merge_roots_and_proofs(other, *book_);
  end_file();
}

void Adder::store_visits() {
  std::ranges::sort(visits_, {},
                    [](const Visited& visit) { return std::pair(visit.position, visit.game); });
  Database& database = book_->database();
  for (const Visited& visit : visits_) {
    database.run("INSERT INTO visits VALUES(?, ?)", visit.position, std::int64_t{visit.game});
  }
  for (auto visit = visits_.begin(); visit != visits_.end();) {
    const Key key = visit->position;
    Tally tally;
    for (; visit != visits_.end() && visit->position == key; ++visit) tally.add(visit->result);
    database.run(
        "INSERT INTO tallies VALUES(?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET games = games + "
        "?2, "
        "black_wins = black_wins + ?3, white_wins = white_wins + ?4, draws = draws + ?5",
        key, tally.games, tally.black_wins, tally.white_wins, tally.draws);
  }
  visits_.clear();
}

void Adder::commit() {
  if (!transaction_) return;
  store_visits();
  transaction_->commit();
  transaction_.reset();
}

// A commit waits for the disk, so small files share one.
void Adder::end_file() {
  if (std::chrono::steady_clock::now() - transaction_start_ > std::chrono::seconds(2)) commit();
}

Added Adder::finish() {
  commit();
  return added_;
}

}  // namespace fivefold::book
