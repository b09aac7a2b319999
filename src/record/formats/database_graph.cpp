#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/random.h"
#include "base/utf8.h"
#include "record/formats/database.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

constexpr std::size_t kValueHeaderBytes = 5;

int byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

}  // namespace

std::uint32_t little_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = bytes.size(); i > 0; --i) value = (value << 8) | byte_at(bytes, i - 1);
  return value;
}

Size StoredPosition::size() const { return {byte_at(key, 1), byte_at(key, 2)}; }

RecordedMove StoredPosition::move(std::size_t index) const {
  const Point point{byte_at(key, kHeaderBytes + 2 * index),
                    byte_at(key, kHeaderBytes + 2 * index + 1)};
  return {2 * index < moves() ? Color::kBlack : Color::kWhite,
          point == Point{0xFF, 0xFF} ? kPass : point};
}

std::string StoredPosition::text() const {
  // Some programs leave the zero byte that ended a label or a line, and more text follows it.
  std::string text(value.substr(std::min(kValueHeaderBytes, value.size())));
  std::erase(text, '\0');
  return text;
}

void StoredPosition::read_verdict(DatabaseEntry& entry) const {
  const auto number_at = [&](std::size_t at) -> int {
    return value.size() < at + 2 ? 0
                                 : static_cast<std::int16_t>(little_endian(value.substr(at, 2)));
  };
  entry.letter =
      value.empty() || byte_at(value, 0) == 0xFF ? 0 : byte_at(lower_case(value.substr(0, 1)), 0);
  const int score = number_at(1);
  const int search = number_at(3);
  entry.depth = search >> 2;
  entry.bound = search & 3;
  const bool is_known = std::abs(score) <= DatabaseEntry::kWinScore && (score != 0 || search != 0);
  entry.score = is_known ? std::optional(score) : std::nullopt;
}

void StoredPosition::read_text(DatabaseEntry& entry, Decoder& decoder) const {
  const auto coordinate = [](char digit) {
    return is_digit(digit) ? digit - '0' : digit - 'A' + 10;
  };
  const std::string decoded = value.size() > kValueHeaderBytes ? decoder.decode(text()) : "";
  std::string_view rest = decoded;
  entry.labels.clear();
  if (rest.starts_with(kLabelsSign)) {
    std::string_view labels = rest.substr(0, rest.find('\b'));
    rest.remove_prefix(labels.size());
    for (labels.remove_prefix(kLabelsSign.size()); !labels.empty();) {
      const std::string_view line = take_line(labels);
      if (line.size() < 3) continue;
      const Point point{coordinate(line[0]), coordinate(line[1])};
      if (size().contains(point)) entry.labels.emplace_back(point, line.substr(2));
    }
  }
  entry.comment = plain_comment(rest);
}

std::size_t PositionGraph::slot_of(RecordedMove move) const {
  return 2 * (move.point == kPass ? size_.area() : size_.index(move.point)) + index_of(move.color);
}

PositionGraph::Hashes PositionGraph::with(Hashes hashes, RecordedMove move) const {
  const Hashes& added = move_hashes_[slot_of(move)];
  for (int i = 0; i < kSymmetries; ++i) hashes[i] += added[i];
  return hashes;
}

PositionGraph::Hashes PositionGraph::hashes_of(const StoredPosition& position) const {
  Hashes hashes{};
  for (std::size_t i = 0; i < position.moves(); ++i) hashes = with(hashes, position.move(i));
  return hashes;
}

// Taking a stone off each position finds the same edges as trying every move on it, with far
// fewer look-ups.
PositionGraph::PositionGraph(const std::vector<StoredPosition>& positions)
    : size_(positions.front().size()),
      move_hashes_(2 * (size_.area() + 1)),
      edges_(positions.size()) {
  std::vector<Point> points = size_.points();
  points.push_back(kPass);
  for (const Point point : points) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      // A rectangle has only four, which then stand twice.
      const Point image = transformed(point, size_, symmetry % symmetry_count(size_));
      for (const Color color : kColors) {
        move_hashes_[slot_of({color, point})][symmetry] = scramble(slot_of({color, image}) + 1);
      }
    }
  }

  // Parents have one move fewer, so two small tables do, which stay in the cache.
  std::unordered_map<std::uint64_t, std::uint32_t> parents;
  std::unordered_map<std::uint64_t, std::uint32_t> peers;
  for (std::uint32_t child = 0; child < positions.size(); ++child) {
    const StoredPosition& position = positions[child];
    if (child > 0 && position.moves() != positions[child - 1].moves())
      parents = std::exchange(peers, {});
    const Hashes hashes = hashes_of(position);
    key_hashes_.push_back(hashes[0]);
    is_repeat_.push_back(!peers.emplace(std::ranges::min(hashes), child).second);
    if (is_repeat_.back()) continue;

    for (std::size_t i = 0; i < position.moves(); ++i) {
      const RecordedMove last = position.move(i);
      if (last.color == position.turn()) continue;
      Hashes before = move_hashes_[slot_of(last)];
      for (int s = 0; s < kSymmetries; ++s) before[s] = hashes[s] - before[s];
      const auto parent = parents.find(std::ranges::min(before));
      if (parent == parents.end()) continue;
      std::vector<Edge>& edges = edges_[parent->second];
      const auto image = std::ranges::find(before, key_hashes_[parent->second]);
      if (image == before.end() || (!edges.empty() && edges.back().child == child)) continue;
      edges.push_back(
          {child, transformed(last.point, size_, static_cast<int>(image - before.begin()))});
    }
  }
}

std::vector<int> PositionGraph::symmetries_onto(std::size_t index, const Hashes& board) const {
  std::vector<int> symmetries;
  for (int symmetry = 0; symmetry < symmetry_count(size_); ++symmetry) {
    if (board[symmetry] == key_hashes_[index]) symmetries.push_back(inverse_symmetry(symmetry));
  }
  if (symmetries.empty()) symmetries.push_back(0);  // Only if two hashes have collided.
  return symmetries;
}

}  // namespace fivefold::record
