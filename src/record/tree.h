#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/geometry.h"
#include "game/rules.h"

namespace fivefold {

struct RecordedMove {
  Color color = Color::kBlack;
  Point point;  // Or kPass.

  friend bool operator==(const RecordedMove&, const RecordedMove&) = default;
};

// Anything that a node holds beside its move. Set-up takes effect before the move.
struct Annotation {
  enum class Kind : std::uint8_t {
    kAddBlack,
    kAddWhite,
    kClear,
    kBlackToMove,
    kWhiteToMove,
    kComment,
    kLabel,
    kTriangle,
    kSquare,
    kCircle,
    kCross,
    kProperty,  // An SGF property that is only carried along, as "NAME=value".
  };

  Kind kind = Kind::kComment;
  Point point = kPass;
  std::string_view text = {};  // UTF-8. In one taken from a tree, valid until the tree changes.

  [[nodiscard]] bool is_setup() const { return kind <= Kind::kWhiteToMove; }
  // What it puts on its point, if it is set-up of that kind.
  [[nodiscard]] std::optional<Stone> stone() const;
  [[nodiscard]] bool is_mark() const { return kind >= Kind::kTriangle && kind <= Kind::kCross; }

  friend bool operator==(const Annotation&, const Annotation&) = default;
};

// Moves with variations, held in flat arrays: 24 bytes a node, and no recursion at any depth.
// The root has no move. The tree knows no rules, but its points must be passes or on a board.
class GameTree {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId kRoot = 0;
  static constexpr NodeId kNone = std::numeric_limits<NodeId>::max();

  // Adds a last child.
  NodeId add_child(NodeId parent, std::optional<RecordedMove> move);
  void annotate(NodeId node, const Annotation& annotation);
  void add_comment(NodeId node, std::string_view text);
  void add_property(NodeId node, std::string_view name, std::string_view value);

  [[nodiscard]] NodeId parent(NodeId node) const { return nodes_[node].parent; }
  [[nodiscard]] NodeId first_child(NodeId node) const { return nodes_[node].first_child; }
  [[nodiscard]] NodeId next_sibling(NodeId node) const { return nodes_[node].next_sibling; }
  [[nodiscard]] std::optional<RecordedMove> move(NodeId node) const;
  // In the order in which they were added.
  [[nodiscard]] std::vector<Annotation> annotations(NodeId node) const;
  // The node's comments, a line break between each two.
  [[nodiscard]] std::string comment(NodeId node) const;

  // The ids run from 0 to node_count() - 1.
  [[nodiscard]] std::size_t node_count() const { return nodes_.size(); }
  // In all variations, passes included.
  [[nodiscard]] std::size_t move_count() const { return move_count_; }
  // The root and its first descendants.
  [[nodiscard]] std::vector<NodeId> main_line() const;

  // Depth first: enter(node), then all that is under it, then leave(node).
  template <typename Enter, typename Leave>
  void walk(Enter enter, Leave leave) const {
    NodeId node = kRoot;
    while (true) {
      enter(node);
      if (first_child(node) != kNone) {
        node = first_child(node);
        continue;
      }
      for (; next_sibling(node) == kNone; node = parent(node)) {
        leave(node);
        if (node == kRoot) return;
      }
      leave(node);
      node = next_sibling(node);
    }
  }

 private:
  struct PackedPoint {
    std::int8_t column = 0;  // From 1, so that a pass is 0, 0.
    std::int8_t row = 0;

    static PackedPoint of(Point point);
    [[nodiscard]] Point unpacked() const { return {column - 1, row - 1}; }
  };
  struct Node {
    NodeId parent = kNone;
    NodeId first_child = kNone;
    NodeId last_child = kNone;
    NodeId next_sibling = kNone;
    std::uint32_t last_annotation = kNone;
    PackedPoint point;
    std::optional<Color> mover;
  };
  struct PackedAnnotation {
    std::uint32_t previous = kNone;
    std::uint32_t text_start = 0;
    std::uint32_t text_length = 0;
    PackedPoint point;
    Annotation::Kind kind = Annotation::Kind::kComment;
  };

  std::vector<Node> nodes_ = std::vector<Node>(1);
  std::vector<PackedAnnotation> annotations_;
  std::string texts_;
  std::size_t move_count_ = 0;
};

}  // namespace fivefold
