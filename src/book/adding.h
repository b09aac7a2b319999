#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <chrono>
#include "book/book.h"
#include "record/record.h"

namespace fivefold::book {

// The first three count games.
struct Added {
  std::int64_t added = 0;
  std::int64_t known = 0;
  std::int64_t skipped = 0;  // Of another rule or size, libraries included.
  std::int64_t libraries = 0;
  std::vector<std::string> warnings = {};
};

// Puts files into a book, each whole or not at all. Nothing counts until finish() has returned.
class Adder {
 public:
  // `open` is called once, with the board of the first thing to be added.
  using Opener = std::function<std::unique_ptr<Book>(const Position& board)>;

  explicit Adder(Opener open) : open_(std::move(open)) {}

  // False, with a warning, if it holds no record. A fault of the book itself throws InputError.
  bool add_file(std::string_view bytes, const std::string& name, const ReadOptions& options = {});
  void add_book(Book& other);
  void add_records(const std::vector<GameRecord>& records, bool are_libraries = false);

  [[nodiscard]] Added finish();
  // Null if nothing has been offered.
  [[nodiscard]] std::unique_ptr<Book> take_book() { return std::move(book_); }

 private:
  struct Visited {
    Key position;
    std::uint32_t game;
    std::optional<Result> result;
  };

  // Whether the book is for that board. Starts a transaction.
  bool accepts(const Position& board);
  void add_record(const GameRecord& record, bool is_library);
  void add_game(const GameRecord& record);
  void add_library(const GameRecord& record, bool is_game);
  void add_database(std::string_view bytes, const std::string& name, const ReadOptions& options);
  void store_visits();
  void commit();
  void end_file();

  Opener open_;
  std::unique_ptr<Book> book_;
  std::optional<Cursor> cursor_;
  std::optional<Transaction> transaction_;
  std::chrono::steady_clock::time_point transaction_start_;
  std::vector<Visited> visits_;
  Added added_;
};

// Adds what the engine and the solver have found, and nothing that a person may have changed.
void merge_findings(Book& from, Book& into);

// By its first bytes alone.
[[nodiscard]] bool is_book_file(const std::string& path);

}  // namespace fivefold::book
