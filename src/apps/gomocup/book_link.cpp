#include "gomocup/book_link.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "book/adding.h"
#include "book/explorer.h"
#include "book/exporting.h"
#include "book/values.h"
#include "common/console.h"
#include "gomocup/boards.h"
#include "gomocup/book_edits.h"

namespace fivefold {
namespace {

using book::Book;

// Up to four characters, packed with the first highest. It speaks of whoever makes the move.
int tag_of(const book::Note& note) {
  std::string text;
  const int verdict = verdict_for_mover(note);
  if (verdict != 0) {
    const std::optional<int> plies = known_plies(note);
    text = (verdict > 0 ? "w" : "l") + (plies ? std::to_string(*plies + 1) : "*");
  } else if (note.letter == 'd') {
    text = "d";
  } else if (note.score) {
    text = fmt::format("{}%", std::min(static_cast<int>(100 * win_rate(-*note.score)), 99));
  }
  int tag = 0;
  for (const char letter : text.substr(0, 4)) tag = tag << 8 | letter;
  return text.empty() ? -1 : tag;
}

// One word of up to six bytes.
std::string label_word(std::string_view text) {
  constexpr std::size_t kLongest = 6;
  std::string word = printable(text);
  word.resize(std::min({word.size(), word.find(' '), kLongest}));
  while (!is_utf8(word)) word.pop_back();
  return word;
}

std::string values_text(const book::Note& note) {
  constexpr int kExact = 3;
  return fmt::format("{} {} {}", note.score.value_or(0), note.depth,
                     note.has_own_score() ? kExact : note.bound);
}

}  // namespace

void BookLink::open(const std::string& path) {
  std::error_code missing;
  const bool is_foreign = std::filesystem::file_size(FilePath(path), missing) > 0 && !missing &&
                          !book::is_book_file(path);
  std::unique_ptr<Book> book;
  if (is_foreign) {
    book::Adder adder([](const Position& board) { return Book::open_or_make("", board); });
    const bool is_read = adder.add_file(read_file(path), path);
    const book::Added added = adder.finish();
    if (!is_read) throw InputError(added.warnings.back());
    book = adder.take_book();
  } else {
    book = Book::find(path);
  }
  book_ = std::move(book);
  path_ = path;
  is_foreign_ = is_foreign;
}

Book* BookLink::to_read(const Position& position) {
  if (!book_ && !path_.empty()) book_ = Book::find(path_);
  return settings_.uses_book() && book_ && book_->is_for(position) ? book_.get() : nullptr;
}

Book& BookLink::to_write(const Position& position) {
  if (path_.empty() || !settings_.uses_book()) throw InputError("no book is open");
  if (is_foreign_)
    throw InputError(path_ + ": is read-only, as it is not a fivefold book: add it to one");
  if (!book_) book_ = Book::open_or_make(path_, position);
  book_->require_for(position);
  return *book_;
}

void BookLink::handle(const Request& request, const Position& board) {
  const Position position = position_of_moves(board.size(), board.rule(), request.list);
  switch (request.verb) {
    case Verb::kQueryAll:
      return send_moves(position);
    case Verb::kQueryAllAndText:
      send_moves(position);
      return send_text(position);
    case Verb::kQueryText:
      return send_text(position);
    case Verb::kQueryOne:
      return send_values(position);
    case Verb::kSetBook:
      open(request.value);
      return output_(printable(
          fmt::format("MESSAGE The book is {}{}", path_, is_foreign_ ? " (read-only)" : "")));
    case Verb::kSaveBook:
      return;  // Every edit is committed at once.
    case Verb::kAddToBook:
      return add_file(request.value, board);
    case Verb::kExportLibrary:
    case Verb::kExportDatabase:
      return export_to(request.value, board, request.verb == Verb::kExportLibrary ? "lib" : "db");
    default:
      edit(request, position);
  }
}

void BookLink::edit(const Request& request, const Position& position) {
  if (settings_.may_edit_book()) edit_book(to_write(position), request, position);
  if (request.verb == Verb::kEditValues) send_values(position);
  if (request.verb == Verb::kDeleteAll) send_moves(position);
}

book::Note BookLink::note_at(const Position& position) {
  Book* book = to_read(position);
  return book == nullptr ? book::Note()
                         : book->note(book::Cursor(position).key()).value_or(book::Note());
}

void BookLink::send_moves(const Position& position) {
  std::map<Point, std::pair<book::Note, std::string>> points;
  if (Book* book = to_read(position)) {
    const book::Exploration found = explore(*book, position);
    for (const auto& [move, same, after] : found.moves) {
      const book::Note note = after.note.value_or(book::Note());
      points[move] = {note, note.is_marked_best ? "!" : ""};
      for (const Point twin : same) points[twin] = points[move];
    }
    for (const book::PointMark& mark : found.marks) {
      if (!mark.text.empty() && position.is_empty(mark.point))
        points[mark.point].second = label_word(mark.text);
    }
  }
  points.erase(kPass);
  output_("MESSAGE DATABASE REFRESH");
  for (const auto& [point, known] : points) {
    const auto& [note, label] = known;
    output_(fmt::format("MESSAGE DATABASE {} {} {} {} {} {}", point.x, point.y, tag_of(note),
                        values_text(note), note.comment.empty() ? 0 : 1, label));
  }
  output_("MESSAGE DATABASE DONE");
}

void BookLink::send_text(const Position& position) {
  // The original Yixin-Board, which asks for no INFO lines, would take a text for points.
  if (settings_.is_yixin_board() && settings_.detail() == 1) return;
  std::string quoted;
  for (const char letter : note_at(position).comment) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  output_("MESSAGE DATABASE TEXT \"" + quoted + '"');
}

void BookLink::send_values(const Position& position) {
  const book::Note note = note_at(position);
  const int verdict = verdict_for_mover(note);
  output_(fmt::format("MESSAGE DATABASE ONE {} {}",
                      verdict == 0  ? note.letter
                      : verdict > 0 ? int{'w'}
                                    : int{'l'},
                      values_text(note)));
}

void BookLink::add_file(const std::string& path, const Position& board) {
  if (!settings_.may_edit_book()) return;
  const std::unique_ptr<Book> other = book::is_book_file(path) ? Book::open(path) : nullptr;
  const std::string bytes = other ? "" : read_file(path);
  if (std::error_code ignored;
      std::filesystem::equivalent(FilePath(path), FilePath(path_), ignored)) {
    throw InputError(path + " is the book itself");
  }
  static_cast<void>(to_write(board));
  book::Adder adder([&](const Position&) { return Book::open(path_); });
  if (other) adder.add_book(*other);
  const bool is_read = other || adder.add_file(bytes, path);
  const book::Added added = adder.finish();
  if (!is_read) throw InputError(added.warnings.back());
  for (const std::string& warning : added.warnings) output_("MESSAGE " + printable(warning));
  output_(fmt::format("MESSAGE Added {} games and {} libraries; skipped {} of another rule or size",
                      added.added, added.libraries, added.skipped));
}

void BookLink::export_to(const std::string& path, const Position& board, std::string_view format) {
  Book* book = to_read(board);
  if (book == nullptr) throw InputError("no book is open for this rule and size");
  if (book::is_book_file(path)) throw InputError(path + " is a book: write to another name");
  const WrittenRecord written = export_book(*book, board, format);
  write_file(path, written.bytes);
  output_("MESSAGE Wrote " + printable(path));
  for (const std::string& loss : written.losses) output_("MESSAGE It cannot hold " + loss);
}

std::optional<Point> BookLink::move_for(const Position& position, std::uint64_t seed) {
  try {
    Book* book = to_read(position);
    return book == nullptr ? std::nullopt : book_move(*book, position, seed);
  } catch (const InputError& error) {
    output_("MESSAGE " + printable(error.what()));
    return std::nullopt;
  }
}

void BookLink::keep(const Position& position, const Analysis& analysis) {
  const bool may_keep =
      settings_.is_yixin_board() && settings_.uses_book() && settings_.may_edit_book();
  if (!may_keep || path_.empty() || is_foreign_ || (book_ && !book_->is_for(position))) return;
  try {
    keep_analysis(to_write(position), position, analysis);
  } catch (const InputError& error) {
    output_("MESSAGE " + printable(error.what()));
  }
}

}  // namespace fivefold
