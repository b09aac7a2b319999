#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "book/cursor.h"
#include "book/sqlite.h"
#include "eval/score.h"

// Games, variations and analysis of one rule and size, in one file. docs/book.md has the schema.
namespace fivefold::book {

struct Tally {
  std::int64_t games = 0;
  std::int64_t black_wins = 0;
  std::int64_t white_wins = 0;
  std::int64_t draws = 0;

  void add(std::optional<Result> result);
};

// What is known of a position apart from its games. Scores are for the side to move.
struct Note {
  std::string comment = {};
  std::optional<Score> score = std::nullopt;
  int depth = 0;
  // Spent by our own engine. With none, the score was imported or typed.
  std::int64_t nodes = 0;
  // Of the best move to a position without a score of our own, if there is such a move.
  std::optional<Score> rest = std::nullopt;
  // What the cheapest line from here to a move that is not stored gives up. Nothing if all are.
  std::optional<int> cost = std::nullopt;
  // 1 or -1, if the book has the proof of a win or a loss.
  int proved = 0;
  // As in Yixin's database, and never more than a label: 'w' if the side that has just moved wins.
  int letter = 0;
  int bound = 0;
  bool is_marked_best = false;

  [[nodiscard]] bool has_own_score() const { return score && nodes > 0; }
};

struct PointMark {
  Point point;
  Annotation::Kind kind = Annotation::Kind::kLabel;
  std::string text = {};
};

// For one thread at a time. Several, and several programs, may have the same file open.
class Book {
 public:
  static constexpr int kVersion = 1;

  // Null if there is no such file yet. All three throw InputError, and leave the file alone, if it
  // is no book, or is damaged, locked or of a later version.
  [[nodiscard]] static std::unique_ptr<Book> find(const std::string& path);
  [[nodiscard]] static std::unique_ptr<Book> open(const std::string& path);
  // A new book is for the rule and size of `board`. An empty path makes it in memory.
  [[nodiscard]] static std::unique_ptr<Book> open_or_make(const std::string& path,
                                                          const Position& board);

  [[nodiscard]] const Position& empty_board() const { return empty_board_; }
  [[nodiscard]] bool is_for(const Position& position) const;
  // Throws InputError unless it is.
  void require_for(const Position& position) const;

  [[nodiscard]] Database& database() { return *database_; }
  [[nodiscard]] Transaction reading() { return {*database_, Transaction::Kind::kReading}; }
  [[nodiscard]] Transaction writing() { return {*database_, Transaction::Kind::kWriting}; }

  [[nodiscard]] Tally tally(Key key);
  [[nodiscard]] std::optional<Note> note(Key key);
  void put(Key key, const Note& note);
  // Gives the position an empty note, if it has none.
  void include(Key key);
  // The same for the position and for those on the way to it, so that it can be reached.
  void include_line(const Position& position);
  // For a position that no move need lead to.
  void include_root(const Cursor& cursor);
  [[nodiscard]] std::vector<Position> roots();

  [[nodiscard]] std::vector<PointMark> marks(const Cursor& cursor);
  // A label without text is taken away.
  void put_mark(const Cursor& cursor, const PointMark& mark);
  // The values, marks and comment. Games and proofs stay.
  void forget(Key key);

 private:
  explicit Book(std::unique_ptr<Database> database);

  std::unique_ptr<Database> database_;
  Position empty_board_;
};

// The comment, and then `more` unless it holds those lines already.
[[nodiscard]] std::string joined_comments(const std::string& comment, const std::string& more);

}  // namespace fivefold::book
