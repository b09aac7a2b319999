#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/random.h"
#include "record/formats/sgf.h"
#include "samples.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

using namespace std::string_literals;

std::string tree_of(std::string_view bytes) {
  const std::string sgf = replaced(write_sgf(read(bytes).games), "\n(", "(");
  return sgf.substr(sgf.find(']', sgf.find("RU[")) + 1);
}

std::string library(const std::string& nodes) {
  return "\xFFRenLib\xFF\x03\x00"s + std::string(10, '\xFF') + nodes;
}

TEST(RenLib, ReadsCommentsMarksAndBoardText) {
  const GameRecord game = first_game(fixture("game.lib"));
  EXPECT_EQ(moves_of(game), kFixtureMoves);
  EXPECT_EQ(game.rule, Rule::kRenju);
  EXPECT_EQ(game.tree.move_count(), 10);
  EXPECT_EQ(game.tree.comment(1), "Title\nBody");
  EXPECT_EQ(game.tree.annotations(1).back(), (Annotation{Annotation::Kind::kLabel, {8, 8}, "A"}));
  EXPECT_EQ(game.tree.comment(10), "svårt");
}

TEST(RenLib, ReadsOldFilesPassesAndNodesWithoutAMove) {
  EXPECT_EQ(tree_of("\x78\x00\x69\xC0\x68\x40"s), ";B[hh](;W[ig])(;W[hg]))\n");
  EXPECT_EQ(tree_of(library("\x78\x00\x00\x00\x69\x00"s)), ";B[hh];W[];B[ig])\n");
  EXPECT_EQ(tree_of(library("\x78\x00\x11\xD2\x69\x40"s)), ";B[hh]TR[ab];W[ig])\n");
  EXPECT_EQ(tree_of(library("\x78\x48\xCF\xEE\xE1\xE5\xE4\xE0\x08\x00"s)), ";B[hh]C[Победа])\n");
}

TEST(RenLib, KeepsWhatComesBeforeDamage) {
  const RecordFile file = read(library("\x78\x00\x69\x08no end"s));
  EXPECT_EQ(moves_of(file), "h8");
  EXPECT_EQ(file.warnings.at(0),
            "file: byte 22: the library is damaged from here on; the rest is left out");
}

TEST(Pos, IsRecognisedWithoutItsExtension) {
  EXPECT_EQ(moves_of(read(fixture("game.pos"))), kFixtureMoves);
  EXPECT_EQ(moves_of(read("\x03\x00\xF0\xE0"s)), "a15 pass o1");
  EXPECT_EQ(error_of([] { return read_record("\x05\x70"s, "a.pos"); }),
            "a.pos: byte 0: a .pos file of 5 moves cannot be 2 bytes long");
  // Its first byte, 'h', is also the count that such a file would have.
  EXPECT_EQ(moves_of(read("h8 i9" + std::string('h' - 4, ' '))), "h8 i9");
}

// The format's own definition: the smallest of the eight images.
std::string key_of(const Position& position) {
  std::set<std::string> images;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    std::string key{0, static_cast<char>(position.size().width),
                    static_cast<char>(position.size().height)};
    for (const Stone stone : {Stone::kBlack, Stone::kWhite}) {
      std::vector<Point> points = transformed(position, symmetry).points_with(stone);
      std::sort(points.begin(), points.end());
      for (const Point point : points)
        key += {static_cast<char>(point.x), static_cast<char>(point.y)};
    }
    images.insert(key);
  }
  return *images.begin();
}

std::string database(const std::map<std::string, std::string>& records) {
  const auto two_bytes = [](std::size_t n) {
    return std::string{static_cast<char>(n), static_cast<char>(n >> 8)};
  };
  std::string bytes = two_bytes(records.size()) + two_bytes(0);
  for (const auto& [key, value] : records)
    bytes += two_bytes(key.size()) + key + two_bytes(value.size()) + value;
  return bytes;
}

TEST(Database, ReadsPlainAndPackedFiles) {
  for (const char* name : {"game.db", "game-lz4.db"}) {
    const GameRecord game = first_game(fixture(name));
    EXPECT_EQ(key_of(position_after(game)), key_of(played(kFixtureMoves)));
    EXPECT_EQ(game.rule, Rule::kRenju);
    EXPECT_EQ(game.tree.comment(1), "Won for Black.\nBlack wins in 2 plies.\n黑胜");
  }
  const std::string whole = fixture("game.db");
  const RecordFile cut = read_record(whole.substr(0, whole.size() - 3), "a.db");
  EXPECT_EQ(cut.games[0].tree.move_count(), 8);
  EXPECT_TRUE(cut.warnings.at(0).ends_with("the database ends after 9 of its 10 records"));
}

TEST(Database, PassesUnreachedPositionsAndBoardsEachHaveTheirPlace) {
  EXPECT_EQ(tree_of(database({{"\0\x0F\x0F\7\7"s, ""}, {"\0\x0F\x0F\7\7\xFF\xFF"s, "l"}})),
            ";B[hh];W[]C[Lost for White.])\n");
  EXPECT_EQ(tree_of(database({{key_of(played("a1 a2")), ""}, {key_of(played("a1 a2 a3")), ""}})),
            "(;)(;AB[ao]AW[an]PL[B];B[am]))\n");
  EXPECT_EQ(
      read(database({{"\0\x0F\x0F"s, ""}, {"\0\x14\x14"s, ""}, {"\2\x0F\x0F"s, ""}})).games.size(),
      3);
}

// Tries every move in every position, as the format's definition does.
std::size_t count_moves(Position& position, const std::map<std::string, std::string>& stored,
                        std::set<std::string>& expanded) {
  if (!expanded.insert(key_of(position)).second) return 0;
  std::size_t moves = 0;
  std::set<std::string> children;
  for (const Point point : position.points_with(Stone::kEmpty)) {
    position.play(point);
    const std::string key = key_of(position);
    if (stored.contains(key) && children.insert(key).second)
      moves += 1 + count_moves(position, stored, expanded);
    position.undo();
  }
  return moves;
}

TEST(Database, TheTreeMatchesTryingEveryMove) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Random random(seed);
    std::map<std::string, std::string> stored;
    for (int game = 0; game < 12; ++game) {
      Position position({5, 5});
      while (position.moves().size() < 4) {
        const Point point{random.between(1, 3), random.between(1, 3)};
        if (!position.is_empty(point)) continue;
        position.play(point);
        // A label on the key's first stone, which is black.
        const std::string key = key_of(position);
        stored[key] = std::string(5, '\0') + "@BTXT@" + static_cast<char>('0' + key[3]) +
                      static_cast<char>('0' + key[4]) + "x";
      }
    }
    const GameTree tree = first_game(database(stored)).tree;
    Position board({5, 5});
    std::set<std::string> expanded;
    ASSERT_EQ(tree.move_count(), count_moves(board, stored, expanded)) << "seed " << seed;
    tree.walk(
        [&](GameTree::NodeId node) {
          if (node == GameTree::kRoot) return;
          board.play(tree.move(node)->point);
          EXPECT_TRUE(stored.contains(key_of(board))) << "seed " << seed;
          for (const Annotation& label : tree.annotations(node))
            EXPECT_EQ(board.at(label.point), Stone::kBlack);
        },
        [&](GameTree::NodeId node) {
          if (node != GameTree::kRoot) board.undo();
        });
  }
}

TEST(RenLib, AStrayLineEndIsNoDamage) {
  const std::string bytes = write_record(read("h8 i9").games, RecordFormat::kRenLib).bytes;
  EXPECT_TRUE(read(bytes + "\r\n").warnings.empty());
  EXPECT_EQ(read(bytes + "xyz").warnings.size(), 1);
}

}  // namespace
}  // namespace fivefold
