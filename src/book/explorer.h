#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "book/book.h"

// What a book holds at a position, turned as that position was asked.
namespace fivefold::book {

struct Entry {
  Tally tally;
  std::optional<Note> note;

  // For the side to move there: by the proof, the score or else the letter.
  [[nodiscard]] std::optional<double> win_rate() const;
};

struct BookMove {
  Point move;
  std::vector<Point> same;  // Its twins by symmetry.
  Entry after;
};

struct Exploration {
  Entry here;
  std::vector<BookMove> moves;  // The most played first, and then the best.
  std::vector<PointMark> marks;
};

// With a part of a player's name, only their games count. Throws InputError if the book is of
// another rule or size.
[[nodiscard]] Exploration explore(Book& book, const Position& position,
                                  const std::string& player = "");

// The numbers of the games that reached it, in the order in which they were added.
[[nodiscard]] std::vector<std::int64_t> games_at(Book& book, const Position& position,
                                                 const std::string& player = "");
// Throws InputError.
[[nodiscard]] GameRecord load_game(Book& book, std::int64_t id);

struct Appearance {
  Color color;  // The player's.
  std::optional<Result> result;
};
// By the number of the game.
using Appearances = std::map<std::int64_t, Appearance>;
[[nodiscard]] Appearances appearances_of(Book& book, const std::string& player);
[[nodiscard]] Tally tally_among(Book& book, Key key, const Appearances& games);

// As the table of games has it: 1 for Black, -1 for White, 0 for a draw.
[[nodiscard]] int result_code(Result result);

}  // namespace fivefold::book
