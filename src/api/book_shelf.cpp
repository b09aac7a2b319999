#include "api/book_shelf.h"

#include "game/notation.h"

namespace fivefold::api {

using book::Book;

BookShelf::BookShelf(std::filesystem::path folder, std::optional<std::string> chosen)
    : folder_(std::move(folder)), chosen_(std::move(chosen)) {
  if (chosen_) static_cast<void>(Book::find(*chosen_));
}

std::string BookShelf::path_for(const Position& board) const {
  if (chosen_) {
    const std::unique_ptr<Book> book = Book::find(*chosen_);
    if (!book || book->is_for(board)) return *chosen_;
    if (folder_.empty()) book->require_for(board);
  }
  const std::u8string path =
      (folder_ / (to_string(board.rule()) + '-' + to_string(board.size()) + ".book")).u8string();
  return {path.begin(), path.end()};
}

std::unique_ptr<Book> BookShelf::to_read(const Position& board) const {
  std::unique_ptr<Book> book = Book::find(path_for(board));
  return book ? std::move(book) : Book::open_or_make("", board);
}

std::unique_ptr<Book> BookShelf::to_write(const Position& board) const {
  const std::string path = path_for(board);
  if (std::error_code ignored; path != chosen_)
    std::filesystem::create_directories(folder_, ignored);
  return Book::open_or_make(path, board);
}

}  // namespace fivefold::api
