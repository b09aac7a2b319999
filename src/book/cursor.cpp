#include "book/cursor.h"

#include <algorithm>

#include "base/random.h"

namespace fivefold::book {
namespace {

constexpr int kStoneKinds = 4;

Key key_of(const std::array<std::uint64_t, kSymmetries>& hashes, Color turn) {
  return static_cast<Key>(scramble(std::ranges::min(hashes) + index_of(turn)));
}

}  // namespace

Cursor::Cursor(const Position& position) : position_(position.size(), position.rule()) {
  const Size size = position.size();
  std::vector<Hashes> table(static_cast<std::size_t>(size.area()) * kStoneKinds);
  for (const Point point : size.points()) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      // A rectangle has only four, which then stand twice.
      const int image = size.index(transformed(point, size, symmetry % symmetry_count(size)));
      for (const Stone stone : {Stone::kBlack, Stone::kWhite, Stone::kWall}) {
        const int kind = static_cast<int>(stone);
        table[size.index(point) * kStoneKinds + kind][symmetry] =
            Random(image * kStoneKinds + kind).next();
      }
    }
  }
  table_ = std::make_shared<const std::vector<Hashes>>(std::move(table));
  for (const Point point : size.points()) set(point, position.at(point));
  set_turn(position.turn());
}

Cursor::Hashes Cursor::toggled(Hashes hashes, Point point, Stone stone) const {
  if (point == kPass) return hashes;
  const Hashes& change =
      (*table_)[position_.size().index(point) * kStoneKinds + static_cast<int>(stone)];
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) hashes[symmetry] ^= change[symmetry];
  return hashes;
}

Key Cursor::key() const { return key_of(hashes_, position_.turn()); }

Key Cursor::key_after(Point move) const {
  return key_of(toggled(hashes_, move, stone_of(position_.turn())), opponent(position_.turn()));
}

Key Cursor::key_before(Point move) const {
  const Color mover = opponent(position_.turn());
  return key_of(toggled(hashes_, move, stone_of(mover)), mover);
}

int Cursor::symmetry() const {
  return static_cast<int>(std::ranges::min_element(hashes_) - hashes_.begin());
}

Point Cursor::stored(Point point) const { return transformed(point, position_.size(), symmetry()); }

Point Cursor::unstored(Point point) const {
  return transformed(point, position_.size(), inverse_symmetry(symmetry()));
}

void Cursor::set(Point point, Stone stone) {
  const Stone old = position_.at(point);
  position_.set(point, stone);
  hashes_ = toggled(toggled(hashes_, point, old), point, stone);
}

void Cursor::play(Point move) {
  if (move != kPass) set(move, stone_of(position_.turn()));
  set_turn(opponent(position_.turn()));
}

void Cursor::take_back(Point move) {
  if (move != kPass) set(move, Stone::kEmpty);
  set_turn(opponent(position_.turn()));
}

std::vector<Point> Cursor::moves() const {
  std::vector<Point> moves = position_.points_with(Stone::kEmpty);
  moves.push_back(kPass);
  return moves;
}

std::vector<Point> Cursor::last_moves() const {
  std::vector<Point> moves = position_.points_with(stone_of(opponent(position_.turn())));
  moves.push_back(kPass);
  return moves;
}

void walk_tree(const GameTree& tree, Cursor& cursor, const Visit& visit) {
  struct Frame {
    std::size_t changes;
    Color turn;
  };
  std::vector<Frame> frames;
  std::vector<std::pair<Point, Stone>> changes;
  const auto set = [&](Point point, Stone stone) {
    changes.emplace_back(point, cursor.position().at(point));
    cursor.set(point, stone);
  };
  const auto enter = [&](GameTree::NodeId node) {
    const Color turn = frames.emplace_back(Frame{changes.size(), cursor.position().turn()}).turn;
    for (const Annotation& annotation : tree.annotations(node)) {
      if (const std::optional<Stone> stone = annotation.stone()) set(annotation.point, *stone);
      if (annotation.kind == Annotation::Kind::kBlackToMove) cursor.set_turn(Color::kBlack);
      if (annotation.kind == Annotation::Kind::kWhiteToMove) cursor.set_turn(Color::kWhite);
    }
    const bool has_set_up = changes.size() > frames.back().changes;
    const std::optional<RecordedMove> move = tree.move(node);
    if (move) {
      if (move->point != kPass) set(move->point, stone_of(move->color));
      cursor.set_turn(opponent(move->color));
    } else if (const GameTree::NodeId child = tree.first_child(node);
               has_set_up && child != GameTree::kNone) {
      cursor.set_turn(
          tree.move(child).value_or(RecordedMove{cursor.position().turn(), kPass}).color);
    }
    visit(node, !has_set_up && (move ? move->color : cursor.position().turn()) == turn);
  };
  tree.walk(enter, [&](GameTree::NodeId) {
    for (; changes.size() > frames.back().changes; changes.pop_back()) {
      cursor.set(changes.back().first, changes.back().second);
    }
    cursor.set_turn(frames.back().turn);
    frames.pop_back();
  });
}

}  // namespace fivefold::book
