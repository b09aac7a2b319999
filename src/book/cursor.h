#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "record/game_record.h"

namespace fivefold::book {

// Names a position in every book: the same for its rotations and mirror images, whatever the order
// of the moves. Books store it, so it can never change.
using Key = std::int64_t;

// A position that keeps its key up to date.
class Cursor {
 public:
  explicit Cursor(const Position& position);

  // Its moves are not kept.
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Key key() const;
  // Also for a pass.
  [[nodiscard]] Key key_after(Point move) const;
  // Of the position before the opponent played there.
  [[nodiscard]] Key key_before(Point move) const;

  // Points are stored as they lie in the image that the key describes.
  [[nodiscard]] Point stored(Point point) const;
  [[nodiscard]] Point unstored(Point point) const;

  void set(Point point, Stone stone);
  void set_turn(Color turn) { position_.set_turn(turn); }
  void play(Point move);
  void take_back(Point move);

  // Every empty point, and then a pass.
  [[nodiscard]] std::vector<Point> moves() const;
  // Every move that may have been the last.
  [[nodiscard]] std::vector<Point> last_moves() const;

 private:
  using Hashes = std::array<std::uint64_t, kSymmetries>;

  [[nodiscard]] Hashes toggled(Hashes hashes, Point point, Stone stone) const;
  [[nodiscard]] int symmetry() const;

  Position position_;
  std::shared_ptr<const std::vector<Hashes>> table_;  // By point and stone.
  Hashes hashes_{};
};

// Calls `visit` at each node of the tree, with the cursor on the position after it.
// `follows` says whether one move, or nothing at all, leads there from the position before. The
// cursor must be on an empty board, and ends there.
using Visit = std::function<void(GameTree::NodeId node, bool follows)>;
void walk_tree(const GameTree& tree, Cursor& cursor, const Visit& visit);

}  // namespace fivefold::book
