#pragma once

#include "book/explorer.h"
#include "book/player_report.h"
#include "common/arguments.h"
#include "common/console.h"

// What a book holds, for a terminal.
namespace fivefold {

// The letters of the table of moves, on the board.
void print_book_board(const Position& position, const book::Exploration& found,
                      const Console& console);
void print_book_moves(const book::Exploration& found, const Console& console);
void print_player(const book::PlayerReport& report, const Position& empty_board,
                  const Console& console);

// The arguments, with the book's rule and size where they give none.
[[nodiscard]] Arguments within_book(Arguments arguments, const book::Book* book);

}  // namespace fivefold
