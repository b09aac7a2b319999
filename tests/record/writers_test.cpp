#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <set>

#include "base/random.h"
#include "record/formats/svg.h"
#include "samples.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

using Kind = Annotation::Kind;
using Losses = std::vector<std::string>;

constexpr std::uint64_t kSeeds = 60;

std::string awkward_text(Random& random, bool has_lines) {
  constexpr std::array kPieces{"]",      "[",        "\\",      "\\]",   "(;B[aa])", ":",
                               "=",      "<script>", "</text>", "&amp;", "\"'",      "黑胜",
                               "Победа", "😀",        "]]>",     " x ",   "\n",       "\\\n"};
  std::string text = "t";
  for (int i = random.below(6); i > 0; --i) {
    text += kPieces[random.below(static_cast<int>(kPieces.size()) - (has_lines ? 0 : 2))];
  }
  return text + (has_lines && random.chance(0.2) ? "\n" : "t");
}

// With `is_plain`, only what a RenLib library holds.
void decorate(GameRecord& game, GameTree::NodeId node, Random& random, bool is_plain) {
  const auto any_point = [&] { return game.size.point(random.below(game.size.area())); };
  if (random.chance(0.3)) game.tree.add_comment(node, awkward_text(random, true));
  if (random.chance(0.2))
    game.tree.annotate(node, {Kind::kLabel, any_point(), awkward_text(random, false)});
  if (random.chance(0.2))
    game.tree.annotate(node, {is_plain ? Kind::kTriangle : Kind::kCross, any_point()});
  if (!is_plain && random.chance(0.1))
    game.tree.add_property(node, "XY", awkward_text(random, true));
}

GameRecord random_tree(Random& random, Size size, bool is_plain) {
  Position position(size, Rule::kRenju);
  if (!is_plain) position.set(size.centre(), Stone::kWhite);
  GameRecord game = record_of(position);
  GameTree::NodeId node = GameTree::kRoot;
  decorate(game, node, random, is_plain);
  for (int i = 0; i < 40; ++i) {
    while (node != GameTree::kRoot && random.chance(0.25)) {
      position.undo();
      node = game.tree.parent(node);
    }
    Point point = size.point(random.below(size.area()));
    if (!position.is_empty(point)) point = kPass;
    node = game.tree.add_child(node, RecordedMove{position.turn(), point});
    position.play(point);
    decorate(game, node, random, is_plain);
  }
  return game;
}

GameRecord random_line(Random& random) {
  Position position({random.between(kMinSide, kMaxSide), random.between(kMinSide, kMaxSide)},
                    kRules[random.below(4)]);
  for (int i = random.between(2, 20); i > 0; --i) {
    const std::vector<Point> empty = position.points_with(Stone::kEmpty);
    position.play(empty[random.below(static_cast<int>(empty.size()))]);
  }
  return record_of(position);
}

// Everything in the tree, whatever the order of each node's annotations.
std::string dump(const GameTree& tree) {
  std::string text;
  tree.walk(
      [&](GameTree::NodeId node) {
        const std::optional<RecordedMove> move = tree.move(node);
        text += move ? "(" + to_string(move->color) + to_string(move->point) : "(";
        std::multiset<std::string> parts;
        for (const auto& [kind, point, words] : tree.annotations(node)) {
          parts.insert(std::to_string(static_cast<int>(kind)) + to_string(point) +
                       std::string(words));
        }
        for (const std::string& part : parts) text += '{' + part + '}';
      },
      [&](GameTree::NodeId) { text += ')'; });
  return text;
}

WrittenRecord write(const GameRecord& game, RecordFormat format) {
  return write_record({&game, 1}, format);
}

TEST(RoundTrip, SgfKeepsEverything) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    Random random(seed);
    GameRecord game = random_tree(random, {random.between(5, 32), random.between(5, 32)}, false);
    game.rule = kRules[random.below(5)];
    game.result = static_cast<Result>(random.below(3));
    game.opening_moves = random.below(4);
    for (std::string* field : {&game.black, &game.white, &game.title, &game.event, &game.date}) {
      *field = awkward_text(random, false);
    }
    const GameRecord copy = first_game(write(game, RecordFormat::kSgf).bytes);
    ASSERT_EQ(dump(copy.tree), dump(game.tree)) << "seed " << seed;
    const auto header = [](const GameRecord& g) {
      return std::tie(g.size, g.rule, g.result, g.black, g.white, g.title, g.event, g.date,
                      g.opening_moves);
    };
    ASSERT_TRUE(header(copy) == header(game)) << "seed " << seed;
  }
}

TEST(RoundTrip, SgfKeepsAPointThatWasSetUpTwice) {
  const GameRecord copy =
      first_game(write(first_game("(;AW[aa:ba]AE[aa])"), RecordFormat::kSgf).bytes);
  EXPECT_EQ(to_string(position_after(copy).points_with(Stone::kWhite)), "b15");
}

TEST(RoundTrip, RenLibKeepsVariationsCommentsLabelsAndMarks) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    Random random(seed);
    const GameRecord game = random_tree(random, {}, true);
    const WrittenRecord written = write(game, RecordFormat::kRenLib);
    ASSERT_EQ(dump(first_game(written.bytes).tree), dump(game.tree)) << "seed " << seed;
    ASSERT_EQ(written.losses, Losses());
  }
}

TEST(RoundTrip, PsqKeepsAGameWithItsPlayersRuleAndResult) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    Random random(seed);
    GameRecord game = random_line(random);
    game.black = awkward_text(random, false);
    game.white = awkward_text(random, false);
    if (random.chance(0.5)) game.result = Result::kDraw;
    const GameRecord copy = first_game(write(game, RecordFormat::kPsq).bytes);
    ASSERT_EQ(position_after(copy), position_after(game)) << "seed " << seed;
    ASSERT_EQ(heading_of(copy), heading_of(game));
    ASSERT_EQ(copy.result, game.result ? game.result : result_on_board(game));
  }
}

TEST(RoundTrip, PositionStringsKeepTheMoves) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    Random random(seed);
    const GameRecord game = random_line(random);
    const RecordFile copy =
        read(write(game, RecordFormat::kMoves).bytes, {game.rule, game.size, std::nullopt});
    ASSERT_EQ(position_after(copy.games.front()), position_after(game)) << "seed " << seed;
  }
}

TEST(RoundTrip, TextInADiagramStaysText) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    Random random(seed);
    SvgDiagram diagram{played("h8")};
    diagram.title = awkward_text(random, true);
    diagram.labels[{0, 0}] = awkward_text(random, false);
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(write_svg(diagram).c_str())) << "seed " << seed;
    EXPECT_EQ(document.child("svg").child_value("title"), diagram.title);
    EXPECT_EQ(document.child("svg").last_child().child_value(), diagram.labels.begin()->second);
  }
}

TEST(Diagram, NumbersTheStonesAndShowsTheLastMarks) {
  const SvgDiagram diagram = diagram_of(first_game("(;B[hh]SQ[aa];W[];B[ig]LB[bb:A]TR[ig])"));
  EXPECT_EQ(diagram.labels,
            (std::map<Point, std::string>{{{7, 7}, "1"}, {{8, 8}, "3"}, {{1, 13}, "A"}}));
  EXPECT_EQ(diagram.marks, (std::map<Point, Kind>{{{8, 8}, Kind::kTriangle}}));
}

TEST(Losses, EachWriterNamesWhatItDrops) {
  const GameRecord game = first_game(fixture("game.sgf"));
  EXPECT_EQ(write(game, RecordFormat::kSgf).losses, Losses());
  EXPECT_EQ(write(game, RecordFormat::kPsq).losses,
            (Losses{"variations", "comments", "marks and labels"}));
  EXPECT_EQ(write(game, RecordFormat::kMoves).losses,
            (Losses{"the rule", "variations", "comments", "marks and labels", "the players"}));
  EXPECT_EQ(write_record(std::vector(2, first_game("h8 pass g7")), RecordFormat::kPsq).losses,
            (Losses{"any game but the first", "a pass, or any move after it"}));
  EXPECT_EQ(error_of([] { return write(first_game("(;SZ[20])"), RecordFormat::kRenLib); }),
            "a RenLib library is always 15x15, and this game is 20x20");
}

TEST(Losses, SetUpBecomesMovesWithTheRightColours) {
  const GameRecord game = first_game("(;AB[aa][ba][ca]AW[ab];B[hh])");
  EXPECT_EQ(write(game, RecordFormat::kMoves).bytes, "a15 a14 b15 pass c15 pass h8\n");
}

TEST(GameRecord, ACutGameHasNoResultButTheBoards) {
  const GameRecord game = first_game(fixture("game.sgf"));
  EXPECT_EQ(describe_game(game),
            "renju 15x15, Gingetsu (I9), 9 moves (10 with the variations), Black wins");
  EXPECT_EQ(describe_game(cut_after(game, 9)), "renju 15x15, Gingetsu (I9), 9 moves, Black wins");
  EXPECT_EQ(describe_game(cut_after(game, 1)), "renju 15x15, 1 move");
}

}  // namespace
}  // namespace fivefold
