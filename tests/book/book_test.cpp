#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/files.h"
#include "base/random.h"
#include "book/adding.h"
#include "book/explorer.h"
#include "book/exporting.h"
#include "book/growing.h"
#include "book/player_report.h"
#include "book/values.h"
#include "game/canonical.h"
#include "support/errors.h"
#include "support/positions.h"
#include "support/scratch.h"

namespace fivefold::book {
namespace {

class Books : public testing::Test {
 protected:
  Adder adder_for(const std::string& name) {
    return Adder(
        [path = folder_ / name](const Position& board) { return Book::open_or_make(path, board); });
  }
  Added add(std::string_view bytes, const std::string& name = "b") {
    Adder adder = adder_for(name);
    adder.add_file(bytes, "file");
    return adder.finish();
  }
  std::unique_ptr<Book> open(const std::string& name = "b") { return Book::open(folder_ / name); }
  Note note_at(const Position& position, const std::string& name = "b") {
    return explore(*open(name), position).here.note.value_or(Note());
  }

  ScratchFolder folder_;
};

Position crowd(Size size, Random& random, int moves) {
  Position position(size);
  while (std::ssize(position.moves()) < moves) {
    const Point point = size.centre() + Point{random.between(-1, 1), random.between(-1, 1)};
    if (position.is_empty(point)) position.play(point);
  }
  return position;
}

TEST(Keys, AreEqualJustWhereCanonicalFormsAre) {
  for (const Size size : {Size{15, 15}, Size{9, 7}}) {
    Random random(size.width);
    std::set<std::pair<Key, std::string>> pairs;
    std::set<Key> keys;
    std::set<std::string> forms;
    for (int i = 0; i < 400; ++i) {
      const Position position = crowd(size, random, 1 + i % 4);
      Cursor cursor(position);
      pairs.emplace(*keys.insert(cursor.key()).first,
                    *forms.insert(canonical_form(position).key).first);
      cursor.take_back(position.moves().back());
      EXPECT_EQ(cursor.key_after(position.moves().back()), Cursor(position).key());
    }
    EXPECT_EQ(pairs.size(), keys.size());
    EXPECT_EQ(pairs.size(), forms.size());
  }
}

TEST_F(Books, CountAsPlainCountingDoes) {
  Random random(1);
  std::vector<GameRecord> games;
  std::map<std::string, Tally> counts;
  for (int i = 0; i < 200; ++i) {
    GameRecord& game = games.emplace_back(record_of(crowd({}, random, 5)));
    game.event = std::to_string(i);
    game.result = i % 3 == 0 ? Result::kDraw : Result::kBlackWins;
    for (std::size_t moves = 0; moves <= 5; ++moves)
      counts[canonical_form(position_after(game, moves)).key].add(game.result);
  }
  add(write_record(std::span(games).first(120), RecordFormat::kSgf).bytes);
  const Added again = add(write_record(games, RecordFormat::kSgf).bytes);
  EXPECT_EQ(std::pair(again.added, again.known), (std::pair<std::int64_t, std::int64_t>(80, 120)));

  for (int i = 0; i < 20; ++i) {
    const Position asked = transformed(position_after(games[i], i % 5), i % kSymmetries);
    std::map<Point, Tally> listed;
    for (const auto& [move, same, after] : explore(*open(), asked).moves) {
      listed[move] = after.tally;
      for (const Point twin : same) listed[twin] = after.tally;
    }
    for (const Point move : asked.points_with(Stone::kEmpty)) {
      Position after = asked;
      after.play(move);
      const Tally& expected = counts[canonical_form(after).key];
      EXPECT_EQ(std::pair(listed[move].games, listed[move].draws),
                std::pair(expected.games, expected.draws))
          << i;
    }
  }
}

constexpr std::string_view kLibrary =
    "(;GM[4]RU[renju];B[hh](;W[hg];B[jf]C[One]LB[gi:A])(;W[ig];B[ii]C[两\n行])"
    "(;AB[aa]AW[bb][cc]PL[B]C[Apart]))";

TEST_F(Books, ALibraryComesBackFromEachFormat) {
  add(kLibrary);
  add("(;GM[4]RU[renju];B[jf];W[hg];B[hh]C[Two](;W[aa])(;W[bb]))");
  for (const std::string format : {"sgf", "lib", "db"}) {
    add(export_book(*open(), open()->empty_board(), format).bytes, format);
    const Position mirrored = played("h8 h9 f10", Rule::kRenju);
    EXPECT_EQ(note_at(mirrored, format).comment, "One\nTwo") << format;
    EXPECT_EQ(note_at(played("h8 g7 g9", Rule::kRenju), format).comment, "两\n行") << format;
    if (format == "lib") continue;
    EXPECT_EQ(note_at(set_up("h8 a15", "b14 c13", Rule::kRenju), format).comment, "Apart")
        << format;
    const std::vector<PointMark> marks = explore(*open(format), mirrored).marks;
    ASSERT_EQ(marks.size(), 1) << format;
    EXPECT_EQ(to_string(marks[0].point) + marks[0].text, "i7A") << format;
  }
  EXPECT_EQ(add("(;GM[4]RU[caro];B[hh])").skipped, 1);
}

TEST_F(Books, AnotherProgramsWinIsNoProof) {
  const std::string record =
      std::string("\1\0\0\0\5\0\0\17\17\7\7\5\0w", 14) + "\xD5\x8A" + std::string(2, '\0');
  add(record);
  const Note note = note_at(played("h8"));
  EXPECT_EQ(note.score, loss_in(5));
  EXPECT_FALSE(note.has_own_score());
  EXPECT_EQ(note.proved, 0);
  EXPECT_EQ(book_move(*open(), Position(), 0), std::nullopt);
}

TEST_F(Books, OneBookJoinsAnother) {
  add("(;GM[4]PB[Ann]RE[B+];B[hh];W[hg]C[Mine])");
  add("(;GM[4]PB[Ann]RE[B+];B[hh];W[hg]C[Theirs])(;GM[4]PB[Bo];B[hh];W[gh])", "other");
  Adder adder = adder_for("b");
  adder.add_book(*open("other"));
  EXPECT_EQ(adder.finish().added, 1);
  EXPECT_EQ(explore(*open(), played("h8 h7")).here.tally.games, 2);
  EXPECT_EQ(note_at(played("h8 h7")).comment, "Mine\nTheirs");
}

// Plain minimax over what is stored.
Score minimax(Book& book, Cursor cursor) {
  const Note note = book.note(cursor.key()).value();
  const std::vector<ValuedMove> moves = valued_moves(book, cursor);
  Score best = moves.empty() ? note.score.value() : note.rest.value_or(-kInfiniteScore);
  for (const ValuedMove& move : moves) {
    cursor.play(move.move);
    const Score score = -minimax(book, cursor);
    best = std::max(best, is_decided(score) ? score - (score > 0 ? 1 : -1) : score);
    cursor.take_back(move.move);
  }
  return best;
}

TEST_F(Books, GrowthGoesOnAndBacksUpByMinimax) {
  const Position root = played("h8 i9");
  std::int64_t positions = 0;
  for (const int threads : {1, 2}) {
    std::atomic<bool> stop = false;
    GrowOptions options;
    options.nodes = 1000;
    options.threads = threads;
    options.stop = &stop;
    options.on_progress = [&](const Growth& so_far) { stop = so_far.searches >= 25; };
    const Growth growth = grow(*Book::open_or_make(folder_ / "b", root), root, options);
    EXPECT_GT(growth.positions, positions + 15);
    positions = growth.positions;
    EXPECT_EQ(growth.score, minimax(*open(), Cursor(root)));
  }
  EXPECT_EQ(explore(*open(), played("h8")).moves.size(), 1);
}

TEST_F(Books, AReportTellsOfOnePlayer) {
  add(R"((;GM[4]RU[renju]PB[Иван]RE[B+];B[hh];W[hg];B[ig];W[aa];B[ab]FFR[{"version":1,"verdict":"blunder","reasons":[{"kind":"leaves"}\]}])
         (;GM[4]RU[renju]PB[иван]RE[0];B[hh];W[gh];B[gi])
         (;GM[4]RU[renju]PB[Bo]PW[Cy];B[hh];W[hg];B[ig];W[aa]))");
  const PlayerReport report = report_on(*open(), "ИВАН");
  const auto& [tally, openings, departures] = report.sides[0];
  ASSERT_EQ(std::pair(openings.size(), departures.size()),
            (std::pair<std::size_t, std::size_t>(1, 1)));
  EXPECT_EQ(std::pair(openings[0].tally.games, openings[0].tally.draws),
            (std::pair<std::int64_t, std::int64_t>(2, 1)));
  EXPECT_EQ(to_string(departures[0].moves), "h8 h9 i9 a15 a14");
  EXPECT_EQ(report.mistakes, (decltype(report.mistakes){{"leaves", 1}}));
}

TEST_F(Books, ABookThatCannotBeUsedIsLeftAsItWas) {
  add(kLibrary);
  const std::string good = read_file(folder_ / "b");
  std::string newer = good;
  newer[63] = 2;
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {newer, "is a book of version 2, and this fivefold reads up to 1"},
           {good.substr(0, good.size() / 2), "is damaged"},
           {std::string(kLibrary), "is not a book"}}) {
    write_file(folder_ / "b", bytes);
    EXPECT_EQ(error_of([&] { return add(kLibrary); }), folder_ / "b" + ": " + cause);
    EXPECT_EQ(read_file(folder_ / "b"), bytes);
  }
}

TEST_F(Books, AFullDiskAddsNoneOfAFile) {
  add("(;GM[4];B[hh])");
  std::string games;
  for (int i = 0; i < 500; ++i) games += "(;GM[4]EV[" + std::to_string(i) + "];B[hh];W[hg])";
  {
    Adder adder([&](const Position&) {
      std::unique_ptr<Book> book = open();
      book->database().run_script("PRAGMA max_page_count = 1");
      return book;
    });
    EXPECT_EQ(error_of([&] { return adder.add_file(games, "file"); }),
              folder_ / "b" + ": cannot grow: the disk is full");
  }
  EXPECT_EQ(explore(*open(), Position()).here.tally.games, 1);
}

TEST_F(Books, Version1StillOpens) {
  write_file(folder_ / "b", read_file(FIVEFOLD_FIXTURES "/version-1.book"));
  const Position kagetsu = played("h8 g8 g7", Rule::kRenju);
  const Exploration found = explore(*open(), kagetsu, "ann");
  EXPECT_EQ(found.here.tally.black_wins, 1);
  EXPECT_EQ(found.here.note.value().comment, "花月");
  EXPECT_TRUE(found.here.note.value().has_own_score());
  EXPECT_EQ(load_game(*open(), games_at(*open(), kagetsu).at(0)).white, "Bo");
}

}  // namespace
}  // namespace fivefold::book
