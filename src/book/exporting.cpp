#include "book/exporting.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "book/explorer.h"
#include "book/values.h"
#include "game/notation.h"
#include "record/formats/database_entries.h"
#include "record/omissions.h"

namespace fivefold::book {
namespace {

using NodeId = GameTree::NodeId;

// Every position's key. Each is asked for some two hundred times, which the file is too slow for.
class KeySet {
 public:
  explicit KeySet(Book& book) {
    constexpr std::size_t kBitsPerKey = 16;
    for (Rows row = book.database().query(
             "SELECT position FROM tallies UNION SELECT position FROM notes ORDER BY 1");
         row.next();) {
      keys_.push_back(row.integer(0));
    }
    is_taken_.resize(keys_.size());
    filter_.resize(std::bit_ceil(keys_.size() * kBitsPerKey + 1));
    for (const Key key : keys_) filter_[slot_of(key)] = true;
  }

  [[nodiscard]] bool has(Key key) const {
    return filter_[slot_of(key)] && std::ranges::binary_search(keys_, key);
  }

  // True the first time for each key.
  bool take(Key key) {
    if (!has(key)) return false;
    auto is_taken = is_taken_[std::ranges::lower_bound(keys_, key) - keys_.begin()];
    const bool is_first = !is_taken;
    is_taken = true;
    return is_first;
  }

 private:
  [[nodiscard]] std::size_t slot_of(Key key) const {
    return static_cast<std::size_t>(key) & (filter_.size() - 1);
  }

  std::vector<Key> keys_;
  std::vector<bool> is_taken_;
  std::vector<bool> filter_;
};

class Exporter {
 public:
  Exporter(Book& book, const Position& from, bool is_database)
      : book_(book), keys_(book), record_(record_of(from)) {
    if (is_database) database_.emplace(from.rule());
    Cursor cursor(from);
    keys_.take(cursor.key());
    expand(cursor, record_.tree.main_line().back());
    if (from != book.empty_board()) return;
    for (const Position& root : book.roots()) add_root(root);
  }

  WrittenRecord written(std::string_view format) {
    Database& database = book_.database();
    omissions_.add_if(database.number("SELECT max(id) FROM games") > 0,
                      "the games' players and results");
    omissions_.add_if(database.number("SELECT count(*) FROM proofs") > 0, "proofs");
    if (database_) return {database_->finish(), 1, omissions_.list()};
    WrittenRecord written = write_record({&record_, 1}, parse_written_format(format));
    omissions_.add_if(has_scores_ && format == "lib", "values");
    for (const std::string& loss : written.losses) omissions_.add(loss);
    written.losses = omissions_.list();
    return written;
  }

 private:
  void add_root(const Position& root) {
    Cursor cursor(root);
    if (!keys_.take(cursor.key())) return;
    GameTree& tree = record_.tree;
    // An empty first variation keeps the set-ups out of the main line.
    if (tree.first_child(GameTree::kRoot) == GameTree::kNone)
      tree.add_child(GameTree::kRoot, std::nullopt);
    const NodeId node = tree.add_child(GameTree::kRoot, std::nullopt);
    using enum Annotation::Kind;
    for (const Point point : root.points_with(Stone::kBlack))
      tree.annotate(node, {kAddBlack, point});
    for (const Point point : root.points_with(Stone::kWhite))
      tree.annotate(node, {kAddWhite, point});
    tree.annotate(node, {root.turn() == Color::kBlack ? kBlackToMove : kWhiteToMove});
    expand(cursor, node);
  }

  // A position that is reached again gets its move, and nothing after it.
  void expand(Cursor& cursor, NodeId node) {
    database_ ? add_entry(cursor) : annotate(cursor, node);
    const Color mover = cursor.position().turn();
    for (const auto& [move, key] : moves_from(cursor)) {
      const bool is_new = keys_.take(key);
      if (!is_new && (database_ || move == kPass)) continue;
      const NodeId child =
          database_ ? node : record_.tree.add_child(node, RecordedMove{mover, move});
      if (!is_new) continue;
      cursor.play(move);
      expand(cursor, child);
      cursor.take_back(move);
    }
  }

  // One of each set of twins, with the main line first.
  std::vector<std::pair<Point, Key>> moves_from(const Cursor& cursor) {
    std::vector<std::pair<Point, Key>> moves;
    const std::vector<Point> all = cursor.moves();
    for (auto move = all.rbegin(); move != all.rend(); ++move) {
      const Key key = cursor.key_after(*move);
      if (keys_.has(key) && std::ranges::count(moves, key, &std::pair<Point, Key>::second) == 0)
        moves.emplace_back(*move, key);
    }
    if (moves.size() < 2 || database_) return moves;
    std::map<Key, std::pair<std::int64_t, double>> ranks;
    for (const auto& [move, key] : moves) {
      const Entry entry{book_.tally(key), book_.note(key)};
      ranks[key] = {-entry.tally.games, entry.win_rate().value_or(2)};
    }
    std::ranges::stable_sort(moves, {}, [&](const auto& move) { return ranks[move.second]; });
    return moves;
  }

  void annotate(const Cursor& cursor, NodeId node) {
    const Color turn = cursor.position().turn();
    if (const std::optional<Note> note = book_.note(cursor.key())) {
      record_.tree.add_comment(node, note->comment);
      if (note->letter == 'w' || note->letter == 'l' || note->proved != 0) {
        const bool wins = note->proved != 0 ? note->proved > 0 : note->letter == 'l';
        record_.tree.add_comment(
            node, fmt::format("Won for {}.", side_name(wins ? turn : opponent(turn))));
      }
      write_evaluation(record_.tree, node, turn, *note);
      has_scores_ = has_scores_ || note->score;
    }
    for (const auto& [point, kind, text] : book_.marks(cursor))
      record_.tree.annotate(node, {kind, point, text});
  }

  void add_entry(const Cursor& cursor) {
    constexpr int kExact = 3;
    const Note note = book_.note(cursor.key()).value_or(Note());
    const int letter = note.proved == 0 ? note.letter : note.proved > 0 ? 'l' : 'w';
    DatabaseEntry entry{cursor.position(),
                        letter,
                        note.score,
                        note.depth,
                        note.has_own_score() ? kExact : note.bound,
                        note.comment};
    for (const auto& [point, kind, text] : book_.marks(cursor)) {
      omissions_.add_if(kind != Annotation::Kind::kLabel, "marks");
      if (kind == Annotation::Kind::kLabel) entry.labels.emplace_back(point, text);
    }
    omissions_.add_if(!database_.value().add(entry), "the end of a comment over 64 KiB");
  }

  Book& book_;
  KeySet keys_;
  GameRecord record_;
  std::optional<DatabaseWriter> database_;
  record::Omissions omissions_;
  bool has_scores_ = false;
};

}  // namespace

WrittenRecord export_book(Book& book, const Position& from, std::string_view format) {
  if (format != "sgf" && format != "lib" && format != "db") {
    throw InputError(fmt::format("a book cannot be written as '{}': use sgf, lib or db", format));
  }
  book.require_for(from);
  const Transaction snapshot = book.reading();
  return Exporter(book, from, format == "db").written(format);
}

}  // namespace fivefold::book
