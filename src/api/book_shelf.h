#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "book/book.h"

namespace fivefold::api {

// The books that a program's requests may use. No request names a path.
class BookShelf {
 public:
  // `chosen` serves its own rule and size, or becomes the first that is written to. Every other has
  // a book in the folder, unless that is empty. Throws InputError if `chosen` is there and cannot
  // be used.
  BookShelf(std::filesystem::path folder, std::optional<std::string> chosen);

  // If there is none yet, an empty one in memory.
  [[nodiscard]] std::unique_ptr<book::Book> to_read(const Position& board) const;
  [[nodiscard]] std::unique_ptr<book::Book> to_write(const Position& board) const;

 private:
  [[nodiscard]] std::string path_for(const Position& board) const;

  std::filesystem::path folder_;
  std::optional<std::string> chosen_;
};

}  // namespace fivefold::api
