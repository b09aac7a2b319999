#include <gtest/gtest.h>

#include "base/random.h"
#include "record/formats/sgf.h"
#include "record/samples.h"

namespace fivefold {
namespace {

GameRecord random_library(Random& random) {
  GameRecord game;
  game.title = "a (;B[aa]) title";
  for (int index = random.below(40); index > 0; --index) {
    const GameTree::NodeId parent = random.below(static_cast<int>(game.tree.node_count()));
    const RecordedMove move{kColors[index % 2], game.size.point(3 * index)};
    const GameTree::NodeId node =
        game.tree.add_child(parent, random.chance(0.9) ? std::optional(move) : std::nullopt);
    if (random.chance(0.2)) game.tree.add_comment(node, ") W[bb] 花");
  }
  return game;
}

TEST(SgfOutline, AgreesWithTheWholeReader) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const std::string text = write_sgf(std::vector{random_library(random), random_library(random)});
    const GameRecord whole = first_game(text);
    const GameOutline outline = read_sgf_outline(text, "file");
    ASSERT_EQ(moves_of(outline.main_line), moves_of(whole)) << text;
    ASSERT_EQ(outline.tree_moves, whole.tree.move_count()) << text;
    ASSERT_EQ(outline.main_line.title, whole.title);
  }
  EXPECT_EQ(read_sgf_outline("(;B[hh](;W[aa])(;W[bb]", "cut").tree_moves, 3);
}

}  // namespace
}  // namespace fivefold
