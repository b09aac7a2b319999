#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "book/book.h"

// What a book's games tell of one player.
namespace fivefold::book {

// Games that start with the same stones, turned as the first of them was played.
struct PlayedLine {
  std::vector<Point> moves;
  Tally tally;
};

// Each list has the commonest first.
struct PlayerReport {
  struct Side {
    Tally tally;
    std::vector<PlayedLine> openings;  // Three stones.
    // Each ends in the player's move to a position that is in no library and no one else's game.
    std::vector<PlayedLine> departures;
  };

  std::array<Side, 2> sides;  // By colour.
  std::int64_t reviewed_games = 0;
  // In those: the kind of the first reason given for each of the player's errors.
  std::vector<std::pair<std::string, std::int64_t>> mistakes;
};

[[nodiscard]] PlayerReport report_on(Book& book, const std::string& player);

}  // namespace fivefold::book
