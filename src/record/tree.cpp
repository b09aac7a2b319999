#include "record/tree.h"

#include <algorithm>

namespace fivefold {

std::optional<Stone> Annotation::stone() const {
  if (kind == Kind::kAddBlack) return Stone::kBlack;
  if (kind == Kind::kAddWhite) return Stone::kWhite;
  if (kind == Kind::kClear) return Stone::kEmpty;
  return std::nullopt;
}

GameTree::PackedPoint GameTree::PackedPoint::of(Point point) {
  return {static_cast<std::int8_t>(point.x + 1), static_cast<std::int8_t>(point.y + 1)};
}

GameTree::NodeId GameTree::add_child(NodeId parent, std::optional<RecordedMove> move) {
  const auto child = static_cast<NodeId>(nodes_.size());
  Node& added = nodes_.emplace_back();
  added.parent = parent;
  if (move) {
    added.mover = move->color;
    added.point = PackedPoint::of(move->point);
    ++move_count_;
  }
  Node& above = nodes_[parent];
  (above.last_child == kNone ? above.first_child : nodes_[above.last_child].next_sibling) = child;
  above.last_child = child;
  return child;
}

void GameTree::annotate(NodeId node, const Annotation& annotation) {
  annotations_.push_back({nodes_[node].last_annotation, static_cast<std::uint32_t>(texts_.size()),
                          static_cast<std::uint32_t>(annotation.text.size()),
                          PackedPoint::of(annotation.point), annotation.kind});
  nodes_[node].last_annotation = static_cast<std::uint32_t>(annotations_.size() - 1);
  texts_ += annotation.text;
}

void GameTree::add_comment(NodeId node, std::string_view text) {
  if (!text.empty()) annotate(node, {Annotation::Kind::kComment, kPass, text});
}

void GameTree::add_property(NodeId node, std::string_view name, std::string_view value) {
  annotate(node, {Annotation::Kind::kProperty, kPass, std::string(name).append("=").append(value)});
}

std::optional<RecordedMove> GameTree::move(NodeId node) const {
  const std::optional<Color> mover = nodes_[node].mover;
  if (!mover) return std::nullopt;
  return RecordedMove{*mover, nodes_[node].point.unpacked()};
}

std::vector<Annotation> GameTree::annotations(NodeId node) const {
  std::vector<Annotation> found;
  for (std::uint32_t index = nodes_[node].last_annotation; index != kNone;) {
    const PackedAnnotation& packed = annotations_[index];
    found.push_back({packed.kind, packed.point.unpacked(),
                     std::string_view(texts_).substr(packed.text_start, packed.text_length)});
    index = packed.previous;
  }
  std::reverse(found.begin(), found.end());
  return found;
}

std::string GameTree::comment(NodeId node) const {
  std::string joined;
  for (const Annotation& annotation : annotations(node)) {
    if (annotation.kind != Annotation::Kind::kComment) continue;
    if (!joined.empty()) joined += '\n';
    joined += annotation.text;
  }
  return joined;
}

std::vector<GameTree::NodeId> GameTree::main_line() const {
  std::vector<NodeId> line;
  for (NodeId node = kRoot; node != kNone; node = first_child(node)) line.push_back(node);
  return line;
}

}  // namespace fivefold
