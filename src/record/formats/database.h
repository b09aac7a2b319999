#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/encoding.h"
#include "record/formats/database_entries.h"
#include "record/reading.h"

// Yixin's and Rapfi's database: a set of positions, each stored in one of its orientations.
namespace fivefold::record {

// By the first byte of a key.
inline constexpr std::array kStoredRules{Rule::kFreestyle, Rule::kStandard, Rule::kRenju};
inline constexpr std::string_view kLabelsSign = "@BTXT@";

// Of up to four bytes.
[[nodiscard]] std::uint32_t little_endian(std::string_view bytes);

struct StoredPosition {
  static constexpr std::size_t kHeaderBytes = 3;

  std::string_view key;  // Rule, width, height, then the black stones and the white ones.
  std::string_view value;

  [[nodiscard]] Size size() const;
  [[nodiscard]] std::size_t moves() const { return (key.size() - kHeaderBytes) / 2; }
  // A stone or a pass.
  [[nodiscard]] RecordedMove move(std::size_t index) const;
  [[nodiscard]] Color turn() const { return moves() % 2 == 0 ? Color::kBlack : Color::kWhite; }
  // The comment and labels, not yet decoded.
  [[nodiscard]] std::string text() const;

  // These fill in all of an entry but its position.
  void read_verdict(DatabaseEntry& entry) const;
  void read_text(DatabaseEntry& entry, Decoder& decoder) const;
};

// Which position follows from which, among those of one rule and size.
class PositionGraph {
 public:
  // The hash of a position under each symmetry. Sums, so that passes do not cancel out.
  using Hashes = std::array<std::uint64_t, kSymmetries>;

  struct Edge {
    std::uint32_t child = 0;
    Point move;  // In the orientation of the parent's key.
  };

  // The first position is the empty board, and none has more moves than the next.
  explicit PositionGraph(const std::vector<StoredPosition>& positions);

  [[nodiscard]] Hashes hashes_of(const StoredPosition& position) const;
  [[nodiscard]] Hashes with(Hashes hashes, RecordedMove move) const;
  // One move to each child.
  [[nodiscard]] const std::vector<Edge>& edges(std::size_t parent) const { return edges_[parent]; }
  // Whether an earlier position is the same.
  [[nodiscard]] bool is_repeat(std::size_t index) const { return is_repeat_[index]; }
  // The symmetries that turn the position's key into the board that has these hashes.
  [[nodiscard]] std::vector<int> symmetries_onto(std::size_t index, const Hashes& board) const;

 private:
  [[nodiscard]] std::size_t slot_of(RecordedMove move) const;

  Size size_;
  std::vector<Hashes> move_hashes_;  // By slot.
  std::vector<std::uint64_t> key_hashes_;
  std::vector<std::vector<Edge>> edges_;
  std::vector<bool> is_repeat_;
};

// Adds the game for the positions of one rule and size, ordered as PositionGraph wants them.
void build_database_tree(const std::vector<StoredPosition>& positions, Rule rule, Decoder& decoder,
                         Reading& reading);

}  // namespace fivefold::record
