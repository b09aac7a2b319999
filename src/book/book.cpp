#include "book/book.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "game/notation.h"

namespace fivefold::book {
namespace {

constexpr std::int64_t kApplicationId = 0x46464F4C;  // "FFOL"

constexpr const char* kSchema = R"(
CREATE TABLE board(rule TEXT NOT NULL, size TEXT NOT NULL);
CREATE TABLE games(id INTEGER PRIMARY KEY, identity INTEGER NOT NULL UNIQUE, black TEXT NOT NULL,
                   white TEXT NOT NULL, result INTEGER);
CREATE TABLE records(game INTEGER PRIMARY KEY, sgf TEXT NOT NULL);
CREATE TABLE visits(position INTEGER, game INTEGER, PRIMARY KEY(position, game)) WITHOUT ROWID;
CREATE TABLE tallies(position INTEGER PRIMARY KEY, games INTEGER NOT NULL,
                     black_wins INTEGER NOT NULL, white_wins INTEGER NOT NULL, draws INTEGER NOT NULL);
CREATE TABLE notes(position INTEGER PRIMARY KEY, comment TEXT, score INTEGER, depth INTEGER,
                   nodes INTEGER, rest INTEGER, cost INTEGER, proved INTEGER, letter INTEGER,
                   bound INTEGER, is_marked_best INTEGER);
CREATE TABLE marks(position INTEGER, point INTEGER, kind INTEGER, text TEXT NOT NULL,
                   PRIMARY KEY(position, point, kind)) WITHOUT ROWID;
CREATE TABLE roots(position INTEGER PRIMARY KEY, black TEXT NOT NULL, white TEXT NOT NULL,
                   turn TEXT NOT NULL);
CREATE TABLE proofs(position INTEGER PRIMARY KEY, proof TEXT NOT NULL);
CREATE TABLE attacks(position INTEGER, point INTEGER, score INTEGER NOT NULL,
                     PRIMARY KEY(position, point)) WITHOUT ROWID;
CREATE TABLE lemmas(position INTEGER PRIMARY KEY, black TEXT NOT NULL, white TEXT NOT NULL,
                    open TEXT NOT NULL, is_whole INTEGER NOT NULL, plans BLOB NOT NULL);
)";

// As a new file is, and one whose making was cut short.
bool is_blank(Database& database) {
  return database.number("PRAGMA application_id") == 0 &&
         database.number("SELECT count(*) FROM sqlite_master") == 0;
}

std::string board_text(const Position& position) {
  return to_string(position.rule()) + " on " + to_string(position.size());
}

}  // namespace

void Tally::add(std::optional<Result> result) {
  ++games;
  if (result)
    ++(result == Result::kBlackWins   ? black_wins
       : result == Result::kWhiteWins ? white_wins
                                      : draws);
}

Book::Book(std::unique_ptr<Database> database) : database_(std::move(database)) {
  const std::string& path = database_->path();
  if (database_->number("PRAGMA application_id") != kApplicationId)
    throw InputError(path + ": is not a book");
  if (const std::int64_t version = database_->number("PRAGMA user_version"); version > kVersion) {
    throw InputError(fmt::format("{}: is a book of version {}, and this fivefold reads up to {}",
                                 path, version, kVersion));
  }
  // Up to 128 MiB, so that other programs can go on reading during all but the largest additions.
  database_->run_script("PRAGMA cache_size = -131072; PRAGMA synchronous = EXTRA");
  Rows board = database_->query("SELECT rule, size FROM board");
  if (!board.next()) throw InputError(path + ": is damaged");
  empty_board_ = Position(parse_size(board.text(1)), parse_rule(board.text(0)));
}

std::unique_ptr<Book> Book::find(const std::string& path) {
  if (std::error_code ignored; !std::filesystem::exists(FilePath(path), ignored)) return nullptr;
  auto database = std::make_unique<Database>(path, false);
  return is_blank(*database) ? nullptr : std::unique_ptr<Book>(new Book(std::move(database)));
}

std::unique_ptr<Book> Book::open(const std::string& path) {
  std::unique_ptr<Book> book = find(path);
  if (!book) throw InputError(path + ": there is no such book: 'fivefold book add' makes one");
  return book;
}

std::unique_ptr<Book> Book::open_or_make(const std::string& path, const Position& board) {
  auto database = std::make_unique<Database>(path, true);
  if (is_blank(*database)) {
    Transaction making(*database, Transaction::Kind::kWriting);
    // Another program may have come first.
    if (is_blank(*database)) {
      database->run_script(kSchema);
      database->run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                       kApplicationId, kVersion)
                               .c_str());
      database->run("INSERT INTO board VALUES(?, ?)", to_string(board.rule()),
                    to_string(board.size()));
    }
    making.commit();
  }
  return std::unique_ptr<Book>(new Book(std::move(database)));
}

bool Book::is_for(const Position& position) const {
  return position.rule() == empty_board_.rule() && position.size() == empty_board_.size();
}

void Book::require_for(const Position& position) const {
  if (is_for(position)) return;
  throw InputError(fmt::format("{}: is a book of {}, not {}", database_->path(),
                               board_text(empty_board_), board_text(position)));
}

Tally Book::tally(Key key) {
  Rows row = database_->query(
      "SELECT games, black_wins, white_wins, draws FROM tallies WHERE position = ?", key);
  return row.next() ? Tally{row.integer(0), row.integer(1), row.integer(2), row.integer(3)}
                    : Tally();
}

std::optional<Note> Book::note(Key key) {
  Rows row = database_->query(
      "SELECT comment, score, depth, nodes, rest, cost, proved, letter, bound, is_marked_best "
      "FROM notes WHERE position = ?",
      key);
  if (!row.next()) return std::nullopt;
  const auto small = [&](int column) { return row.maybe(column).value_or(0); };
  return Note{row.text(0),  row.maybe(1), small(2), row.integer(3), row.maybe(4),
              row.maybe(5), small(6),     small(7), small(8),       small(9) != 0};
}

void Book::put(Key key, const Note& note) {
  database_->run("REPLACE INTO notes VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", key, note.comment,
                 note.score, note.depth, note.nodes, note.rest, note.cost, note.proved, note.letter,
                 note.bound, note.is_marked_best ? 1 : 0);
}

void Book::include(Key key) {
  database_->run("INSERT OR IGNORE INTO notes(position) VALUES(?)", key);
}

void Book::include_line(const Position& position) {
  Cursor cursor(position);
  const auto is_played = [&](Key key) { return tally(key).games > 0; };
  include(cursor.key());
  for (auto move = position.moves().rbegin(); move != position.moves().rend(); ++move) {
    cursor.take_back(*move);
    if (!is_played(cursor.key())) include(cursor.key());
  }
  include_root(cursor);
}

void Book::include_root(const Cursor& cursor) {
  const Position& position = cursor.position();
  if (position == empty_board_) return;
  database_->run("INSERT OR IGNORE INTO roots VALUES(?, ?, ?, ?)", cursor.key(),
                 to_string(position.points_with(Stone::kBlack)),
                 to_string(position.points_with(Stone::kWhite)), to_string(position.turn()));
}

std::vector<Position> Book::roots() {
  std::vector<Position> roots;
  for (Rows row = database_->query("SELECT black, white, turn FROM roots ORDER BY length(black)");
       row.next();) {
    Position& position = roots.emplace_back(empty_board_);
    for (const Color color : kColors) {
      for (const Point point : parse_points(row.text(index_of(color))))
        position.set(point, stone_of(color));
    }
    position.set_turn(parse_color(row.text(2)));
  }
  return roots;
}

std::vector<PointMark> Book::marks(const Cursor& cursor) {
  using enum Annotation::Kind;
  constexpr int kKinds = static_cast<int>(kCross) - static_cast<int>(kLabel) + 1;
  const Size size = empty_board_.size();
  std::vector<PointMark> marks;
  for (Rows row = database_->query(
           "SELECT point, kind, text FROM marks WHERE position = ?1 AND point BETWEEN 0 AND ?2 "
           "AND kind BETWEEN 0 AND ?3",
           cursor.key(), size.area() - 1, kKinds - 1);
       row.next();) {
    marks.push_back({cursor.unstored(size.point(static_cast<int>(row.integer(0)))),
                     static_cast<Annotation::Kind>(static_cast<int>(kLabel) + row.integer(1)),
                     row.text(2)});
  }
  return marks;
}

void Book::put_mark(const Cursor& cursor, const PointMark& mark) {
  const int point = empty_board_.size().index(cursor.stored(mark.point));
  const int kind = static_cast<int>(mark.kind) - static_cast<int>(Annotation::Kind::kLabel);
  if (kind == 0 && mark.text.empty()) {
    database_->run("DELETE FROM marks WHERE position = ? AND point = ? AND kind = 0", cursor.key(),
                   point);
  } else {
    database_->run("REPLACE INTO marks VALUES(?, ?, ?, ?)", cursor.key(), point, kind, mark.text);
  }
}

void Book::forget(Key key) {
  if (const std::optional<Note> old = note(key)) put(key, {.proved = old->proved});
  database_->run("DELETE FROM marks WHERE position = ?", key);
}

std::string joined_comments(const std::string& comment, const std::string& more) {
  const auto holds = [](const std::string& whole, const std::string& part) {
    return part.empty() || ('\n' + whole + '\n').find('\n' + part + '\n') != std::string::npos;
  };
  return holds(comment, more) ? comment : holds(more, comment) ? more : comment + '\n' + more;
}

}  // namespace fivefold::book
