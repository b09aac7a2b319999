#pragma once

#include <string_view>

#include "book/book.h"
#include "record/record.h"

namespace fivefold::book {

// All that follows from a position, as "sgf", "lib" or "db". From the empty board, that includes
// the positions that only a set-up leads to. Throws InputError.
[[nodiscard]] WrittenRecord export_book(Book& book, const Position& from, std::string_view format);

}  // namespace fivefold::book
