#pragma once

#include <memory>
#include <string>

#include "book/book.h"
#include "gomocup/reporter.h"
#include "gomocup/request.h"
#include "gomocup/settings.h"

namespace fivefold {

// The book that the engine plays from, which is also Yixin-Board's database.
class BookLink {
 public:
  BookLink(const Settings& settings, Output output)
      : settings_(settings), output_(std::move(output)) {}

  // A file that is not there is made by the first edit. Yixin's and Rapfi's are read, and never
  // changed. Throws InputError.
  void open(const std::string& path);

  // `board` is the game's. Throws InputError.
  void handle(const Request& request, const Position& board);

  [[nodiscard]] std::optional<Point> move_for(const Position& position, std::uint64_t seed);
  // Only under Yixin-Board, which expects it. A failure is a message.
  void keep(const Position& position, const Analysis& analysis);

 private:
  // Null if there is none for that rule and size.
  [[nodiscard]] book::Book* to_read(const Position& position);
  [[nodiscard]] book::Book& to_write(const Position& position);

  void edit(const Request& request, const Position& position);
  void send_moves(const Position& position);
  void send_text(const Position& position);
  void send_values(const Position& position);
  void add_file(const std::string& path, const Position& board);
  void export_to(const std::string& path, const Position& board, std::string_view format);
  [[nodiscard]] book::Note note_at(const Position& position);

  const Settings& settings_;
  Output output_;
  std::string path_;
  std::unique_ptr<book::Book> book_;
  bool is_foreign_ = false;
};

}  // namespace fivefold
