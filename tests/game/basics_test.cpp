#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <set>

#include "base/files.h"
#include "base/random.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

namespace fs = std::filesystem;

TEST(Notation, EveryPointSurvivesItsName) {
  for (const Point point : Size{kMaxSide, kMaxSide}.points()) {
    EXPECT_EQ(parse_point(to_string(point)), point);
  }
  EXPECT_EQ(to_string(Point{0, 0}), "a1");
  EXPECT_EQ(to_string(Point{8, 14}), "i15");
  EXPECT_EQ(to_string(Point{26, 31}), "aa32");
}

TEST(Notation, MovesMayBePartedByAnythingOrNothing) {
  for (const char* text : {"h8 i10 pass aa3", "H8,I10, PASS\r\naa3\n", "h8i10passaa3"}) {
    EXPECT_EQ(to_string(parse_points(text)), "h8 i10 pass aa3");
  }
  EXPECT_TRUE(parse_points(" ").empty());
}

TEST(Notation, NamesWhatIsNotAPoint) {
  for (const std::string word : {"h", "8h", "abc1", "h-1", "h99999999999"}) {
    EXPECT_EQ(error_of([&] { return parse_points("h8 " + word + " i9"); }),
              "'" + word + "' is not a point: write a column and a row, as in h8");
  }
  EXPECT_EQ(error_of([] { return parse_point("h8 i9"); }), "'h8 i9' is not a single point");
}

TEST(Notation, ReadsSizesRulesAndColours) {
  EXPECT_EQ(parse_size("19"), (Size{19, 19}));
  EXPECT_EQ(parse_size("20X10"), (Size{20, 10}));
  for (const char* text : {"", "4", "33", "15x", "x15", "15x4", "15.0", "-15"}) {
    EXPECT_THROW(static_cast<void>(parse_size(text)), InputError) << text;
  }
  for (const Rule rule : kRules) EXPECT_EQ(parse_rule(to_string(rule)), rule);
  EXPECT_EQ(parse_rule("9"), Rule::kCaroExact);
  EXPECT_THROW(static_cast<void>(parse_rule("go")), InputError);
  EXPECT_EQ(parse_color("White"), Color::kWhite);
  EXPECT_THROW(static_cast<void>(parse_color("red")), InputError);
}

TEST(Position, UndoRestoresMovesAndPasses) {
  Position position = played("h8 pass i9");
  EXPECT_EQ(position.count(Stone::kBlack), 2);
  EXPECT_EQ(position.turn(), Color::kWhite);
  position.undo();
  position.undo();
  EXPECT_EQ(position, played("h8"));
}

TEST(Symmetry, GivesEightDifferentImagesWithTheirMoves) {
  const Position position = played("b1 pass c5", Rule::kRenju, {9, 9});
  std::set<std::string> images;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    images.insert(to_string(transformed(position, symmetry).moves()));
  }
  EXPECT_EQ(images,
            (std::set<std::string>{"b1 pass c5", "h1 pass g5", "b9 pass c5", "h9 pass g5",
                                   "a2 pass e3", "a8 pass e7", "i2 pass e3", "i8 pass e7"}));
}

TEST(Symmetry, OnlyTheFirstFourKeepARectangle) {
  const Size size{20, 10};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    EXPECT_EQ(transformed(size, symmetry) == size, symmetry < symmetry_count(size));
  }
}

TEST(Random, RepeatsAndCoversItsRange) {
  Random one(7);
  Random other(7);
  std::set<int> seen;
  for (int i = 0; i < 200; ++i) {
    const int value = one.between(-2, 2);
    EXPECT_EQ(value, other.between(-2, 2));
    seen.insert(value);
  }
  EXPECT_EQ(seen, (std::set{-2, -1, 0, 1, 2}));
}

class Files : public testing::Test {
 protected:
  Files() { fs::create_directory(folder_); }
  ~Files() override { fs::remove_all(folder_); }

  const fs::path folder_ =
      fs::temp_directory_path() / ("fivefold-" + std::to_string(std::random_device()()));
};

TEST_F(Files, ReplacesAFileAndLeavesNothingElse) {
  const std::string bytes("a\0\r\n\xff", 5);
  write_file(folder_ / "game", "old");
  write_file(folder_ / "game", bytes);
  EXPECT_EQ(read_file(folder_ / "game"), bytes);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder_), {}), 1);
}

TEST_F(Files, WritesThroughALink) {
  write_file(folder_ / "game", "old");
  fs::create_symlink("game", folder_ / "link");
  write_file(folder_ / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder_ / "link"));
  EXPECT_EQ(read_file(folder_ / "game"), "new");
}

TEST_F(Files, ErrorsNameTheFileAndTheCause) {
  const fs::path missing = folder_ / "no" / "game";
  EXPECT_EQ(error_of([&] { return read_file(missing); }),
            missing.string() + ": cannot be read: No such file or directory");
  EXPECT_EQ(error_of([&] { write_file(missing, ""); }),
            missing.string() + ": cannot be written: No such file or directory");
  EXPECT_EQ(error_of([&] { return read_file(folder_); }),
            folder_.string() + ": is a folder, not a file");

  const fs::path huge = folder_ / "huge";
  write_file(huge, "");
  fs::resize_file(huge, kMaxFileBytes + 1);
  EXPECT_EQ(error_of([&] { return read_file(huge); }),
            huge.string() + ": is larger than the limit of 512 MiB");
}

}  // namespace
}  // namespace fivefold
