#include "record/reading.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "game/notation.h"
#include "game/referee.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

constexpr std::size_t kMaxWarnings = 20;

}  // namespace

void Reading::set_text(std::string_view text) {
  content_ = text;
  is_text_ = true;
}

void Reading::set_bytes(std::string_view bytes) {
  content_ = bytes;
  is_text_ = false;
}

std::string Reading::extension() const {
  std::string name = lower_case(name_);
  if (name.ends_with(".gz")) name.resize(name.rfind('.'));
  const std::size_t dot = name.rfind('.');
  return dot == std::string::npos ? "" : name.substr(dot + 1);
}

std::string Reading::message(Where where, std::string_view cause) const {
  if (where == nullptr) return fmt::format("{}: {}", name_, cause);
  if (!is_text_) return fmt::format("{}: byte {}: {}", name_, where - content_.data(), cause);
  return fmt::format("{}:{}: {}", name_, 1 + std::count(content_.data(), where, '\n'), cause);
}

Decoder Reading::decoder_for(std::string_view bytes) {
  if (options_.encoding) return Decoder(*options_.encoding);
  const std::string encoding = detect_encoding(bytes);
  if (!encoding.starts_with("UTF-") || (encoding == "UTF-8" && !is_utf8(bytes))) {
    file_.guessed_encoding = encoding;
  }
  return Decoder(encoding);
}

std::string Reading::decode_file(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string decoded = decoder_for(bytes).decode(bytes);
  std::string text;
  // Marks stand inside a file too, once files have been joined.
  for (std::size_t from = 0, mark = 0; from < decoded.size(); from = mark + kByteOrderMark.size()) {
    mark = std::min(decoded.find(kByteOrderMark, from), decoded.size());
    text.append(decoded, from, mark - from);
  }
  // DOS ended a text with byte 1A, and some programs write out their final zero.
  while (!text.empty() && (text.back() == '\x1A' || text.back() == '\0')) text.pop_back();
  return with_line_feeds(std::move(text));
}

void Reading::warn(Where where, std::string_view cause) {
  if (options_.is_strict) fail(where, cause.substr(0, cause.rfind("; ")));
  file_.is_whole = false;
  remark(where, cause);
}

void Reading::remark(Where where, std::string_view cause) {
  if (file_.warnings.size() < kMaxWarnings) {
    file_.warnings.push_back(message(where, cause));
  } else {
    ++unreported_;
  }
}

void Reading::fail(Where where, std::string_view cause) const {
  throw InputError(message(where, cause));
}

bool Reading::accepts_size(Where where, Size size) {
  try {
    require_valid(size);
    return true;
  } catch (const InputError& error) {
    warn(where, fmt::format("{}; the game is left out", error.what()));
    return false;
  }
}

void Reading::require_room(std::size_t nodes) const {
  if (nodes_ + nodes > kMaxRecordNodes) {
    fail(nullptr,
         fmt::format("has more than the limit of {} million nodes", kMaxRecordNodes / 1'000'000));
  }
}

void Reading::require_unpacked_within_limit(std::size_t bytes) const {
  if (bytes <= kMaxFileBytes) return;
  fail(nullptr, fmt::format("unpacks to more than the limit of {} MiB", kMaxFileBytes >> 20));
}

void Reading::count_node() {
  require_room(1);
  ++nodes_;
}

void Reading::add(GameRecord game) {
  game.rule = options_.rule.value_or(game.rule);
  if (game.opening_moves == 0) game.opening_moves = stones_laid_even(game.opening, game.actions);
  if (!game.result) game.result = result_on_board(game);
  file_.games.push_back(std::move(game));
}

RecordFile Reading::finish(RecordFormat format) {
  if (file_.games.empty()) {
    if (file_.warnings.empty()) fail(nullptr, "holds no game");
    throw InputError(file_.warnings.front());
  }
  if (unreported_ > 0) {
    file_.warnings.push_back(message(nullptr, fmt::format("and {} more warnings", unreported_)));
  }
  file_.format = format;
  return std::move(file_);
}

GameBuilder::GameBuilder(Reading& reading, Size size, Rule rule)
    : reading_(reading), height_(size.height), board_(reading.options().size.value_or(size)) {
  reading_.count_node();
  game_.size = board_.size();
  game_.rule = reading.options().rule.value_or(rule);
}

void GameBuilder::add_node(std::optional<RecordedMove> move) {
  if (move) here_.turn = opponent(move->color);
  if (has_ended()) return;
  reading_.count_node();
  here_.node = game_.tree.add_child(here_.node, move);
}

void GameBuilder::set_stone(Point point, Stone stone) {
  changes_.push_back({point, board_.at(point)});
  ++here_.changes;
  board_.set(point, stone);
}

void GameBuilder::place(Where where, Point point) {
  if (has_ended()) return;
  if (board_.is_empty(point)) {
    set_stone(point, stone_of(here_.turn));
    add_node(RecordedMove{here_.turn, point});
    return;
  }
  const std::string name = point.x < 0 || point.y < 0 ? "a move" : to_string(point);
  const std::string fault = game_.size.contains(point)
                                ? "already occupied"
                                : fmt::format("off the {} board", to_string(game_.size));
  reading_.warn(where, fmt::format("{} is {}; its line of play ends there", name, fault));
  end_branch();
}

bool GameBuilder::would_win(Point point) const {
  return board_.is_empty(point) && !winning_run_through(board_, point, here_.turn).empty();
}

void GameBuilder::pass() { add_node(RecordedMove{here_.turn, kPass}); }

void GameBuilder::play(Where where, Point move) {
  if (move == kPass) {
    pass();
  } else {
    place(where, move);
  }
}

void GameBuilder::add_empty_node() { add_node(std::nullopt); }

void GameBuilder::end_branch() {
  // The empty node holds the branch's place, or the next variation would become the main line.
  add_empty_node();
  here_.node = GameTree::kNone;
}

void GameBuilder::annotate(Where where, const Annotation& annotation) {
  if (has_ended()) return;
  const std::optional<Stone> stone = annotation.stone();
  const bool has_point =
      stone || annotation.is_mark() || annotation.kind == Annotation::Kind::kLabel;
  if (has_point && !game_.size.contains(annotation.point)) {
    reading_.warn(where, fmt::format("a {} is off the {} board, and is left out",
                                     stone ? "set-up stone" : "mark", to_string(game_.size)));
    return;
  }
  reading_.count_node();
  if (stone) set_stone(annotation.point, *stone);
  game_.tree.annotate(here_.node, annotation);
}

void GameBuilder::add_comment(std::string_view text) {
  if (!text.empty()) annotate(nullptr, {Annotation::Kind::kComment, kPass, text});
}

void GameBuilder::add_property(std::string_view name, std::string_view value) {
  if (has_ended()) return;
  reading_.count_node();
  game_.tree.add_property(here_.node, name, value);
}

void GameBuilder::go_back(const Bookmark& bookmark) {
  for (; changes_.size() > bookmark.changes; changes_.pop_back()) {
    board_.set(changes_.back().point, changes_.back().before);
  }
  here_ = bookmark;
}

}  // namespace fivefold::record
