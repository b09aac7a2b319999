#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.h"
#include "record/formats/formats.h"
#include "record/formats/renlib.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

using namespace renlib;
using Kind = Annotation::Kind;

constexpr char kCentreByte = 0x78;

struct StoredNode {
  Where where = nullptr;
  int point = 0;
  int flags = 0;
  std::string_view comment;
  std::string_view board_text;

  [[nodiscard]] bool has(int flag) const { return (flags & flag) != 0; }
  [[nodiscard]] bool has_old_comment() const { return has(kHasOldComment) && !has(kHasComment); }
};

// Removes a text and its padding. An old one keeps its last byte, which is a letter.
std::optional<std::string_view> take_text(std::string_view& bytes, bool is_old) {
  const auto is_last = [&](char byte) { return is_old ? (byte & 0x80) != 0 : byte == 0; };
  const auto last = std::find_if(bytes.begin(), bytes.end(), is_last);
  if (last == bytes.end()) return std::nullopt;
  const std::size_t length = last - bytes.begin() + 1;
  const std::string_view text = bytes.substr(0, is_old ? length : length - 1);
  bytes.remove_prefix(std::min(length + length % 2, bytes.size()));
  return text;
}

// Leaves the bytes as they are if they do not start with a whole node.
std::optional<StoredNode> take_node(std::string_view& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  StoredNode node{bytes.data(),
                  static_cast<unsigned char>(bytes[0]),
                  static_cast<unsigned char>(bytes[1]),
                  {},
                  {}};
  std::string_view rest = bytes.substr(2);
  bool has_board_text = false;
  if (node.has(kHasExtension)) {
    if (rest.size() < 2) return std::nullopt;
    has_board_text = (rest[1] & kHasBoardText) != 0;
    rest.remove_prefix(2);
  }
  if (node.has(kHasComment | kHasOldComment)) {
    const std::optional<std::string_view> text = take_text(rest, node.has_old_comment());
    if (!text) return std::nullopt;
    node.comment = *text;
  }
  if (has_board_text) {
    const std::optional<std::string_view> text = take_text(rest, false);
    if (!text) return std::nullopt;
    node.board_text = *text;
  }
  bytes = rest;
  return node;
}

// Old comments are in the Swedish variant of ASCII.
std::string decode_old_comment(std::string_view bytes) {
  constexpr std::string_view kPlaces = "}{|][\\";
  constexpr std::array<std::string_view, 6> kLetters{"å", "ä", "ö", "Å", "Ä", "Ö"};
  std::string text;
  for (const char byte : bytes) {
    const auto letter = static_cast<char>(byte & 0x7F);
    if (const std::size_t place = kPlaces.find(letter); place != std::string_view::npos) {
      text += kLetters[place];
    } else if (letter != 0) {
      text += letter;
    }
  }
  return text;
}

// Also refuses too large a file before any of it is built.
Decoder survey(std::string_view bytes, Reading& reading) {
  std::string texts;
  std::size_t nodes = 0;
  while (const std::optional<StoredNode> node = take_node(bytes)) {
    reading.require_room(++nodes);
    if (node->has(kHasComment)) texts.append(node->comment).append("\n");
    if (!node->board_text.empty()) texts.append(node->board_text).append("\n");
  }
  return reading.decoder_for(texts);
}

void add_node(const StoredNode& node, bool is_first, Decoder& decoder, GameBuilder& builder) {
  const bool has_point = node.point != 0;
  const Point point =
      builder.from_top((node.point - 1) % kRowStride, (node.point - 1) / kRowStride);
  if (has_point && !node.board_text.empty()) {
    builder.annotate(node.where, {Kind::kLabel, point, decoder.decode(node.board_text)});
  }
  if (!node.has(kIsNoMove)) {
    if (has_point) builder.place(node.where, point);
    if (!has_point && !is_first) builder.pass();
  }
  if (has_point && node.has(kIsMarked)) builder.annotate(node.where, {Kind::kTriangle, point});
  if (!node.comment.empty()) {
    builder.add_comment(plain_comment(node.has_old_comment() ? decode_old_comment(node.comment)
                                                             : decoder.decode(node.comment)));
  }
}

}  // namespace

bool fits_headerless_renlib(std::string_view bytes) {
  if (!bytes.starts_with(kCentreByte)) return false;
  for (std::size_t open = 1; open > 0;) {
    const std::optional<StoredNode> node = take_node(bytes);
    if (!node) break;
    if (node->has(kHasSibling)) ++open;
    if (node->has(kIsLeaf)) --open;
  }
  return bytes.empty();
}

void read_renlib(std::string_view bytes, Reading& reading) {
  if (bytes.starts_with(kRenLibSignature)) {
    if (bytes.size() < kHeaderBytes) reading.fail(nullptr, "ends inside its RenLib header");
    bytes.remove_prefix(kHeaderBytes);
  }
  Decoder decoder = survey(bytes, reading);
  GameBuilder builder(reading, kBoard, Rule::kRenju);
  std::vector<GameBuilder::Bookmark> parents;
  bool is_first = true;
  // "Save branch" leaves the flag for a sibling on the way to the branch, with none to come. So
  // only those opened since a variation ended show a cut.
  std::optional<std::size_t> fewest_open;
  while (const std::optional<StoredNode> node = take_node(bytes)) {
    if (node->has(kHasSibling)) parents.push_back(builder.bookmark());
    add_node(*node, std::exchange(is_first, false), decoder, builder);
    if (!node->has(kIsLeaf)) continue;
    if (parents.empty()) break;
    builder.go_back(parents.back());
    parents.pop_back();
    fewest_open = std::min(fewest_open.value_or(SIZE_MAX), parents.size());
  }
  // Padding, or the line end that a text tool added.
  constexpr std::string_view kHarmless{"\0\r\n\x1A", 4};
  if (bytes.find_first_not_of(kHarmless) != std::string_view::npos) {
    reading.warn(bytes.data(), "the library is damaged from here on; the rest is left out");
  } else if (parents.size() > fewest_open.value_or(SIZE_MAX)) {
    reading.warn(bytes.data(), "the library ends early: some of its variations are missing");
  }
  builder.finish();
}

}  // namespace fivefold::record
