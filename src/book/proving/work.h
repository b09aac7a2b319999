#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/book.h"
#include "proof/proof.h"

// What a book keeps of a proof in the making.
namespace fivefold::book {

// A move that the winner may try, with the engine's score for it.
struct Attack {
  Point move;
  Score score = 0;
};

// The loser's replies in one position: those that a plan beats, and those that are still open.
struct Split {
  Position position;
  std::vector<Point> open = {};
  bool is_whole = false;  // Or else some replies are yet to be looked at.
};

// The best first.
[[nodiscard]] std::vector<Attack> attacks_at(Book& book, const Cursor& cursor);
void put_attack(Book& book, const Cursor& cursor, const Attack& attack);

// Turned as it was stored.
[[nodiscard]] std::optional<Split> split_at(Book& book, Key key, Color loser);
// The plans are a packed proof of the position, with no answer to the open replies.
[[nodiscard]] std::string plans_at(Book& book, Key key);
// A whole one stays.
void put_split(Book& book, const Split& split, const std::string& plans);

void merge_proof_work(Book& from, Book& into);

}  // namespace fivefold::book
