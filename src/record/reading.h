#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/encoding.h"
#include "record/record.h"

namespace fivefold::record {

// A place in the content that is being read, for messages. Null is the file as a whole.
using Where = const char*;

// One file while it is read: its games so far, its warnings, and the count against the limit.
class Reading {
 public:
  Reading(std::string_view name, const ReadOptions& options) : name_(name), options_(options) {}

  // Messages give a line of a text, and an offset into bytes.
  void set_text(std::string_view text);
  void set_bytes(std::string_view bytes);

  [[nodiscard]] const ReadOptions& options() const { return options_; }
  // For a format that does not hold the size.
  [[nodiscard]] Size default_size() const { return options_.size.value_or(Size{}); }
  // In lower case, without the dot, and before any ".gz".
  [[nodiscard]] std::string extension() const;

  // For all the text of the file, in the encoding of the options or else the likeliest.
  [[nodiscard]] Decoder decoder_for(std::string_view bytes);
  // A whole text file as UTF-8, with LF for its line ends and no byte-order marks.
  [[nodiscard]] std::string decode_file(std::string_view bytes);

  // The cause may end in "; " and what was done about it.
  void warn(Where where, std::string_view cause);
  // A warning of something that was kept.
  void remark(Where where, std::string_view cause);
  // For a text that ends in the middle of a game.
  void warn_of_cut(Where where) {
    warn(where, "the game has no end, so the file may be cut short");
  }
  [[noreturn]] void fail(Where where, std::string_view cause) const;
  // Warns that the game is left out, if the size is not supported.
  [[nodiscard]] bool accepts_size(Where where, Size size);

  // Both throw InputError if that many more would pass kMaxRecordNodes.
  void require_room(std::size_t nodes) const;
  void count_node();
  // Throws InputError past kMaxFileBytes.
  void require_unpacked_within_limit(std::size_t bytes) const;

  void add(GameRecord game);
  // Throws InputError if there is no game.
  [[nodiscard]] RecordFile finish(RecordFormat format);

 private:
  [[nodiscard]] std::string message(Where where, std::string_view cause) const;

  std::string_view name_;
  const ReadOptions& options_;
  std::string_view content_;
  bool is_text_ = false;
  std::size_t nodes_ = 0;
  std::size_t unreported_ = 0;
  RecordFile file_;
};

// Builds a game depth first, keeping the board of the current node. A move on a stone or off the
// board ends its branch with a warning, and all that is added under it is dropped.
class GameBuilder {
 public:
  // A node to come back to.
  struct Bookmark {
    GameTree::NodeId node = GameTree::kRoot;  // kNone on a branch that has ended.
    std::uint32_t changes = 0;
    Color turn = Color::kBlack;
  };

  // `size` is the file's own, and must be valid.
  GameBuilder(Reading& reading, Size size, Rule rule = Rule::kFreestyle);

  [[nodiscard]] GameRecord& game() { return game_; }
  // The point for a file's column and row, both from 0, and the row from the top.
  [[nodiscard]] Point from_top(int column, int row) const { return {column, height_ - 1 - row}; }

  // These add a child and go to it. The sides take turns, unless set_turn comes between.
  void place(Where where, Point point);
  void pass();
  void play(Where where, Point move);  // A point or kPass.
  void add_empty_node();
  void end_branch();
  void set_turn(Color turn) { here_.turn = turn; }

  // Whether a stone of the side to move there would make five.
  [[nodiscard]] bool would_win(Point point) const;

  // These add to the current node.
  void annotate(Where where, const Annotation& annotation);
  void add_comment(std::string_view text);
  void add_property(std::string_view name, std::string_view value);

  [[nodiscard]] Bookmark bookmark() const { return here_; }
  // The bookmark must be of the current node or one above it.
  void go_back(const Bookmark& bookmark);

  // Hands the game to the Reading.
  void finish() { reading_.add(std::move(game_)); }

 private:
  struct Change {
    Point point;
    Stone before;
  };

  [[nodiscard]] bool has_ended() const { return here_.node == GameTree::kNone; }
  void add_node(std::optional<RecordedMove> move);
  void set_stone(Point point, Stone stone);

  Reading& reading_;
  int height_;
  GameRecord game_;
  Position board_;
  std::vector<Change> changes_;
  Bookmark here_;
};

}  // namespace fivefold::record
