#include "lab/openings.h"

#include <gtest/gtest.h>

#include <set>

#include "base/files.h"
#include "game/notation.h"
#include "support/errors.h"
#include "support/training.h"

namespace fivefold::lab {
namespace {

TEST(Openings, AreDistinctEvenAndIndependentOfThreads) {
  OpeningsOptions options;
  options.count = 4;
  options.nodes = 3000;
  const std::vector<Opening> openings = find_openings(default_model(), options);
  options.threads = 2;
  EXPECT_EQ(find_openings(default_model(), options), openings);
  std::set<std::uint64_t> keys;
  for (const Opening& opening : openings) {
    const Position position = position_of({}, opening);
    keys.insert(opening_key({}, opening));
    keys.insert(opening_key({}, transformed(position, 5).moves()));
    Limits limits;
    limits.nodes = 3000;
    EXPECT_LT(std::abs(Searcher().search(position, limits).score()), 200);
  }
  EXPECT_EQ(keys.size(), 4);
}

TEST(Openings, KeepTheirMargin) {
  OpeningsOptions options;
  options.count = 4;
  options.nodes = 3000;
  options.margin = 5;
  const std::vector<Opening> openings = find_openings(default_model(), options);
  EXPECT_EQ(openings.size(), 4);
  for (const Opening& opening : openings) {
    for (const Point point : std::span(opening).first(opening.size() - 1)) {
      EXPECT_LE(std::max(std::abs(point.x - 7), std::abs(point.y - 7)), 2);
    }
  }
  options.margin = 7;
  EXPECT_EQ(error_of([&] { static_cast<void>(find_openings(default_model(), options)); }),
            "a margin of 7 leaves too little of a 15x15 board");
}

TEST(Openings, CentralOnesStartWithEachOfThe26) {
  Searcher searcher(load_model("pattern"));
  searcher.set_table_bytes(0);
  Random random(1);
  std::set<std::uint64_t> keys;
  for (int i = 0; i < 300; ++i) {
    Opening opening = draw_central_opening(searcher, {Rule::kRenju, {}}, random);
    if (opening.size() < 3) continue;
    opening.resize(3);
    keys.insert(opening_key({}, opening));
  }
  EXPECT_EQ(keys.size(), 26);
}

TEST(Openings, AFileIsReadOrItsBadLineNamed) {
  const std::filesystem::path path = fresh_path("openings.txt");
  write_file(path, "\xEF\xBB\xBFH8 i9\r\n\r\n# two\nh8g7f6");
  EXPECT_EQ(read_openings(path, {}), (std::vector{parse_points("h8i9"), parse_points("h8g7f6")}));
  write_file(path, "Single stones\n0,0\n1,-1\n");
  EXPECT_EQ(read_openings(path, {}), (std::vector{parse_points("h8"), parse_points("i9")}));
  write_file(path, "(;AB[aa];W[hh])");
  EXPECT_EQ(error_of([&] { static_cast<void>(read_openings(path, {})); }),
            path.string() + ": opening 1 is not just moves in turn");
  write_file(path, "h8\nh8 h8\n");
  EXPECT_EQ(error_of([&] { static_cast<void>(read_openings(path, {})); }),
            path.string() + ":2: h8 is already occupied");
}

}  // namespace
}  // namespace fivefold::lab
