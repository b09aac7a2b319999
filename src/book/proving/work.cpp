#include "book/proving/work.h"

#include "game/notation.h"

namespace fivefold::book {
namespace {

constexpr const char* kPutAttack = "INSERT OR IGNORE INTO attacks VALUES(?, ?, ?)";
constexpr const char* kPutLemma =
    "REPLACE INTO lemmas SELECT ?1, ?2, ?3, ?4, ?5, CAST(?6 AS BLOB) "
    "WHERE NOT EXISTS (SELECT 1 FROM lemmas WHERE position = ?1 AND is_whole)";

}  // namespace

std::vector<Attack> attacks_at(Book& book, const Cursor& cursor) {
  const Size size = cursor.position().size();
  std::vector<Attack> attacks;
  for (Rows row = book.database().query("SELECT point, score FROM attacks WHERE position = ? AND "
                                        "point BETWEEN 0 AND ? ORDER BY score DESC",
                                        cursor.key(), size.area() - 1);
       row.next();) {
    attacks.push_back({cursor.unstored(size.point(static_cast<int>(row.integer(0)))),
                       static_cast<Score>(row.integer(1))});
  }
  return attacks;
}

void put_attack(Book& book, const Cursor& cursor, const Attack& attack) {
  book.database().run(kPutAttack, cursor.key(),
                      cursor.position().size().index(cursor.stored(attack.move)), attack.score);
}

std::optional<Split> split_at(Book& book, Key key, Color loser) {
  Rows row = book.database().query(
      "SELECT black, white, open, is_whole FROM lemmas WHERE position = ?", key);
  if (!row.next()) return std::nullopt;
  Split split{book.empty_board(), parse_points(row.text(2)), row.integer(3) != 0};
  for (const Color color : kColors) {
    for (const Point point : parse_points(row.text(index_of(color))))
      split.position.set(point, stone_of(color));
  }
  split.position.set_turn(loser);
  return split;
}

std::string plans_at(Book& book, Key key) {
  Rows row = book.database().query("SELECT plans FROM lemmas WHERE position = ?", key);
  return row.next() ? row.text(0) : "";
}

void put_split(Book& book, const Split& split, const std::string& plans) {
  book.database().run(kPutLemma, Cursor(split.position).key(),
                      to_string(split.position.points_with(Stone::kBlack)),
                      to_string(split.position.points_with(Stone::kWhite)), to_string(split.open),
                      split.is_whole ? 1 : 0, plans);
}

void merge_proof_work(Book& from, Book& into) {
  for (Rows row = from.database().query("SELECT * FROM attacks"); row.next();)
    into.database().run(kPutAttack, row.integer(0), row.integer(1), row.integer(2));
  for (Rows row = from.database().query("SELECT * FROM lemmas"); row.next();) {
    into.database().run(kPutLemma, row.integer(0), row.text(1), row.text(2), row.text(3),
                        row.integer(4), row.text(5));
  }
}

}  // namespace fivefold::book
