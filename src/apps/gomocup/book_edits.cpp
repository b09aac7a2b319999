#include "gomocup/book_edits.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "base/error.h"
#include "base/utf8.h"
#include "book/values.h"
#include "gomocup/boards.h"
#include "record/formats/database_entries.h"

namespace fivefold {
namespace {

using book::Book;
using book::Cursor;
using book::Note;

[[noreturn]] void refuse_words(const Request& request, std::string_view form) {
  throw InputError(fmt::format("expected {}, got '{}'", form, request.value.substr(0, 40)));
}

void edit_label(Book& book, const Cursor& cursor, const Request& request) {
  std::istringstream words(request.value);
  Point point;
  char comma = 0;
  if (!(words >> point.x >> comma >> point.y) || comma != ',')
    refuse_words(request, "x,y and a label");
  require_on_board(cursor.position().size(), point);
  std::string label;
  std::getline(words >> std::ws, label);
  book.put_mark(cursor, {point, Annotation::Kind::kLabel, label});
}

void edit_values(Note& note, const Request& request) {
  std::istringstream words(request.value);
  int mask = 0;
  int letter = 0;
  int score = 0;
  int depth = 0;
  if (!(words >> mask >> letter >> score >> depth)) refuse_words(request, "four numbers");
  if ((mask & 1) != 0) note.letter = letter <= 0 || letter > '~' ? 0 : std::tolower(letter);
  if ((mask & 2) != 0) {
    note.score = std::clamp(score, -kWinScore, kWinScore);
    note.nodes = 0;
  }
  if ((mask & 4) != 0) note.depth = std::clamp(depth, -1, 1000);
}

// Forgets the moves of one kind, and all below them.
class Pruner {
 public:
  Pruner(Book& book, const Request& request) : book_(book) {
    constexpr std::string_view kRecursive = "recursive";
    std::istringstream words(lower_case(request.value));
    words >> kind_ >> most_plies_;
    is_recursive_ = kind_.ends_with(kRecursive);
    if (is_recursive_) kind_.resize(kind_.size() - kRecursive.size());
    if (!std::set<std::string>{"", "w", "l", "wl", "nonwl", "wlnostep", "wlinstep"}.contains(
            kind_)) {
      refuse_words(request, "w, l, wl, nonwl, wlnostep or wlinstep");
    }
  }

  void prune(Cursor& cursor, bool takes_all) {
    for (const Point move : cursor.position().points_with(Stone::kEmpty)) {
      const book::Key key = cursor.key_after(move);
      const std::optional<Note> note = book_.note(key);
      if (!note) continue;
      const bool is_taken = takes_all || is_of_kind(*note);
      if ((!is_taken && !is_recursive_) || !seen_.emplace(key, is_taken).second) continue;
      if (is_taken) book_.forget(key);
      cursor.play(move);
      prune(cursor, is_taken);
      cursor.take_back(move);
    }
  }

 private:
  [[nodiscard]] bool is_of_kind(const Note& note) const {
    const int verdict = verdict_for_mover(note);
    const std::optional<int> plies = known_plies(note);
    if (kind_ == "w" || kind_ == "l") return verdict == (kind_ == "w" ? 1 : -1);
    if (kind_ == "wlnostep") return verdict != 0 && !plies;
    if (kind_ == "wlinstep") return plies && *plies < most_plies_;
    return kind_.empty() || (kind_ == "wl") == (verdict != 0);
  }

  Book& book_;
  std::string kind_;
  int most_plies_ = 0;
  bool is_recursive_ = false;
  std::set<std::pair<book::Key, bool>> seen_;
};

}  // namespace

int verdict_for_mover(const Note& note) {
  if (note.proved != 0) return -note.proved;
  if (note.letter == 'w' || note.letter == 'l') return note.letter == 'w' ? 1 : -1;
  return note.score && is_decided(*note.score) ? (*note.score < 0 ? 1 : -1) : 0;
}

std::optional<int> known_plies(const Note& note) {
  const int plies = kWinScore - std::abs(note.score.value_or(0));
  return plies < DatabaseEntry::kUnknownLength ? std::optional(plies) : std::nullopt;
}

void edit_book(Book& book, const Request& request, const Position& position) {
  if (request.verb == Verb::kEditText) return replace_comment(book, position, request.value);
  book::Transaction transaction = book.writing();
  Cursor cursor(position);
  if (request.verb == Verb::kDeleteOne) {
    book.forget(cursor.key());
  } else if (request.verb == Verb::kDeleteAll) {
    Pruner(book, request).prune(cursor, false);
  } else {
    book.include_line(position);
    Note note = book.note(cursor.key()).value_or(Note());
    if (request.verb == Verb::kEditLabel) edit_label(book, cursor, request);
    if (request.verb == Verb::kEditValues) edit_values(note, request);
    if (request.verb == Verb::kSetBest || request.verb == Verb::kClearBest)
      note.is_marked_best = request.verb == Verb::kSetBest;
    book.put(cursor.key(), note);
  }
  transaction.commit();
}

}  // namespace fivefold
