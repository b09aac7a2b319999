#pragma once

#include <optional>

#include "book/book.h"
#include "gomocup/request.h"

// Yixin-Board's changes to its database.
namespace fivefold {

// For the side that has just moved: 1 if it is said to win, -1 to lose, or else 0.
[[nodiscard]] int verdict_for_mover(const book::Note& note);
// To the end of such a game, if that is known.
[[nodiscard]] std::optional<int> known_plies(const book::Note& note);

// One transaction. Throws InputError.
void edit_book(book::Book& book, const Request& request, const Position& position);

}  // namespace fivefold
