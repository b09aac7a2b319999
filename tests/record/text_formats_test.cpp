#include <gtest/gtest.h>

#include <algorithm>

#include "base/utf8.h"
#include "samples.h"
#include "support/errors.h"

namespace fivefold {
namespace {

using Warnings = std::vector<std::string>;

const std::vector<std::pair<std::string, RecordFormat>> kTextFixtures{
    {"game.txt", RecordFormat::kMoves},         {"game-openings.txt", RecordFormat::kOpenings},
    {"game.psq", RecordFormat::kPsq},           {"game.rec", RecordFormat::kRec},
    {"game.sav", RecordFormat::kSav},           {"game.sgf", RecordFormat::kSgf},
    {"game-playok.txt", RecordFormat::kPlayOk}, {"game.rif", RecordFormat::kRif}};

std::string as_utf16(std::string_view text, bool little_endian) {
  std::string bytes;
  while (!text.empty()) {
    const Utf8Letter letter = first_letter(text);
    bytes += static_cast<char>(little_endian ? letter.code : letter.code >> 8);
    bytes += static_cast<char>(little_endian ? letter.code >> 8 : letter.code);
    text.remove_prefix(letter.length);
  }
  return bytes;
}

std::string upper_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

TEST(TextFormats, EverydayChangesLeaveTheGameAlone) {
  for (const auto& [name, format] : kTextFixtures) {
    const std::string text = fixture(name);
    const std::vector<std::string> forms{text,
                                         replaced(text, "\n", "\r\n"),
                                         replaced(text, "\n", "\r"),
                                         replaced(text, "\n", " \n\n  "),
                                         text.substr(0, text.size() - 1),
                                         text + "\x1A",
                                         "\xEF\xBB\xBF" + text,
                                         "\xFF\xFE" + as_utf16(text, true),
                                         "\xFE\xFF" + as_utf16(text, false),
                                         "Piskvorky final (round 2), 2026\n\n" + text,
                                         "\xB0\xD7\xCA\xA4\n" + text,
                                         lower_case(text),
                                         upper_case(text)};
    for (const std::string& form : forms) {
      SCOPED_TRACE(name + ", form " + std::to_string(&form - forms.data()));
      const RecordFile file = read(form);
      EXPECT_EQ(file.format, format);
      EXPECT_EQ(moves_of(file.games.front()), kFixtureMoves);
      EXPECT_EQ(file.games.front().result, Result::kBlackWins);
      EXPECT_EQ(file.warnings, Warnings());
    }
  }
}

TEST(TextFormats, JoinedFilesGiveAllTheirGames) {
  for (const auto& [name, format] : kTextFixtures) {
    const std::string text = "\xEF\xBB\xBF" + fixture(name);
    const std::string once = moves_of(read(text));
    EXPECT_EQ(moves_of(read(text + text)), once + " | " + once) << name;
  }
}

TEST(TextFormats, WhatIsNoRecordIsRefusedByName) {
  EXPECT_EQ(error_of([] { return read(""); }), "file: is empty");
  EXPECT_TRUE(error_of([] {
                return read("Dear Ann,\nsee you at 8.\n");
              }).starts_with("file: holds no game"));
  EXPECT_EQ(error_of([] { return read("<html><body/></html>"); }),
            "file: is XML, but not a RenjuNet database: it has no <games>");
  EXPECT_TRUE(
      error_of([] { return read("8,8,0\n9,9,0\n"); }).starts_with("file:1: moves as numbers need"));
}

TEST(Encoding, TheLikeliestIsChosenAndNamed) {
  const std::string chinese = "黑棋在这里走出了一个活三，白棋必须马上防守，否则就要输了";
  const std::string russian = "Чёрные строят открытую тройку, и белые должны сразу её закрыть";
  const std::vector<std::array<std::string, 3>> comments{
      {"GB18030",
       "\xBA\xDA\xC6\xE5\xD4\xDA\xD5\xE2\xC0\xEF\xD7\xDF\xB3\xF6\xC1\xCB\xD2\xBB\xB8\xF6"
       "\xBB\xEE\xC8\xFD\xA3\xAC\xB0\xD7\xC6\xE5\xB1\xD8\xD0\xEB\xC2\xED\xC9\xCF\xB7\xC0"
       "\xCA\xD8\xA3\xAC\xB7\xF1\xD4\xF2\xBE\xCD\xD2\xAA\xCA\xE4\xC1\xCB\x84\x5D\xD5\x5C",
       chinese + "刔誠"},  // With second bytes that are ']' and '\\'.
      {"WINDOWS-1251",
       "\xD7\xB8\xF0\xED\xFB\xE5\x20\xF1\xF2\xF0\xEE\xFF\xF2\x20\xEE\xF2\xEA\xF0\xFB\xF2"
       "\xF3\xFE\x20\xF2\xF0\xEE\xE9\xEA\xF3\x2C\x20\xE8\x20\xE1\xE5\xEB\xFB\xE5\x20\xE4"
       "\xEE\xEB\xE6\xED\xFB\x20\xF1\xF0\xE0\xE7\xF3\x20\xE5\xB8\x20\xE7\xE0\xEA\xF0\xFB"
       "\xF2\xFC",
       russian}};
  for (const auto& [encoding, bytes, text] : comments) {
    const RecordFile file = read("(;CA[UTF-8]C[" + bytes + "];B[hh])");
    EXPECT_EQ(file.games.front().tree.comment(GameTree::kRoot), text);
    EXPECT_EQ(moves_of(file), "h8");
    EXPECT_EQ(file.guessed_encoding, encoding);
  }
}

TEST(Encoding, ValidUtf8IsNeverInDoubt) {
  for (const std::string name : {"Müller", "José", "Łukasz", "黑", "😀"}) {
    const RecordFile file = read("(;GM[4]FF[4]CA[gb2312]SZ[15]PB[" + name + "]PW[Smith];B[hh])");
    EXPECT_EQ(file.games.front().black, name);
    EXPECT_EQ(file.guessed_encoding, std::nullopt);
  }
}

TEST(Encoding, TheUserHasTheLastWord) {
  ReadOptions options;
  const std::string unmarked = as_utf16("h8 i9", true);
  EXPECT_TRUE(
      error_of([&] { return read(unmarked); }).ends_with("--encoding utf-16le or utf-16be"));
  options.encoding = "utf-16le";
  EXPECT_EQ(moves_of(read(unmarked, options)), "h8 i9");
  options.encoding = "koi8-r";
  EXPECT_EQ(read("(;CA[gbk]PB[\xE4\xC1])", options).games.front().black, "Да");
  options.encoding = "runes";
  EXPECT_TRUE(error_of([&] { return read("h8", options); }).starts_with("'runes' is not a known"));
}

TEST(PositionStrings, TakeEveryUsualSpelling) {
  for (const char* text :
       {"h8i9a11", "H8 I9 A11", "h8, i9, a11,", "1. h8 2. i9 3. a11", "1.h8 i9 2.a11 1-0",
        "1) h8\n2) i9\n3) a11", "1. h8 i9 2.\na11", "1. h8\ni9\n2. a11", "1 h8 i9\n2 a11",
        "h8-i9-a11", "ｈ８，ｉ９　ａ１１", "[\"h8\", \"i9\", \"a11\"]", "v2\nh8 i9 a11",
        "Moves: h8 i9 a11", "The h8 opening\nh8 i9 a11", "1. h8 1... i9 2. a11"}) {
    EXPECT_EQ(moves_of(read(text)), "h8 i9 a11") << text;
  }
}

TEST(PositionStrings, NumbersMayCountMovesOrGames) {
  EXPECT_EQ(moves_of(read("1. h8 2. i9\n1. g7 2. pass")), "h8 i9 | g7 pass");
  EXPECT_EQ(moves_of(read("1. h8 i9 j10\n2. h8 g7 f6")), "h8 i9 j10 | h8 g7 f6");
  EXPECT_EQ(read("1. h8 2. i9\n5. g7 6. f6").warnings,
            Warnings{"file:2: a game starts here with move number 5: is a line missing?"});
}

TEST(PositionStrings, RemarksAndCommentsAreNoMoves) {
  for (const char* text : {"1. h8\n2. i9\n3. a11 resigns", "1. h8 i9 2. a11 (White lost on time)",
                           "1. h8 {not g7} i9 2. a11 ½-½", "Н8 i9 а11",  // Cyrillic Н and а.
                           "# h8 g7\n// h8 f6\n#1 h8 i9 a11", "1. D4 opening\nh8 i9 a11"}) {
    EXPECT_EQ(moves_of(read(text)), "h8 i9 a11") << text;
    EXPECT_EQ(read(text).warnings, Warnings()) << text;
  }
  EXPECT_EQ(read("1. h8 i9\n2. g7 jj").warnings,
            Warnings{"file:2: 'jj' is not a move; the line is left out"});
}

TEST(PositionStrings, StrictReadingRefusesWhatWouldBeLeftOut) {
  ReadOptions options;
  options.is_strict = true;
  EXPECT_EQ(moves_of(read("h8\ni9\ng7", options)), "h8 | i9 | g7");
  EXPECT_EQ(error_of([&] { return read("h8 i9\nh8 jj g7", options); }),
            "file:2: 'jj' is not a move");
}

TEST(PositionStrings, ABadLineCostsOnlyItself) {
  const RecordFile file = read("h8 i9\nh8 jj g7 f6\nh8 i9 h8 a1\nh8 t19");
  EXPECT_EQ(moves_of(file), "h8 i9 | h8 i9 | h8");
  EXPECT_EQ(file.warnings,
            (Warnings{"file:2: 'jj' is not a move; the line is left out",
                      "file:3: h8 is already occupied; its line of play ends there",
                      "file:4: t19 is off the 15x15 board; its line of play ends there"}));
}

TEST(PositionStrings, OptionsGiveTheSizeAndTheRule) {
  const std::string overline = "a1 a9 b1 c9 c1 e9 e1 g9 f1 t19 d1";
  ReadOptions options;
  options.size = Size{20, 20};
  EXPECT_EQ(read(overline, options).games.front().result, Result::kBlackWins);
  EXPECT_EQ(moves_of(read("0,0, 1,-1", options)), "k10 l11");
  options.rule = Rule::kStandard;
  EXPECT_EQ(read(overline, options).games.front().result, std::nullopt);
}

TEST(PositionStrings, FoulsAndPlayAfterAFiveAreKept) {
  const GameRecord late = first_game(std::string(kFixtureMoves) + " a1 a2");
  EXPECT_EQ(main_moves(late).size(), 11);
  EXPECT_EQ(deciding_move(late), 9);
  GameRecord foul = first_game("g8 a1 i8 a15 h7 o1 h9 o15 h8");
  EXPECT_EQ(deciding_move(foul), std::nullopt);
  foul.rule = Rule::kRenju;
  EXPECT_EQ(deciding_move(foul), 9);
}

TEST(Psq, TheLastLegalMoveWins) {
  const std::string moves = "Piskvorky 15x10, 11:11, 1\n8,8\n9,9,5\n";
  const GameRecord game = first_game(moves + "a\nb\n-1\n1,Standard1\n");
  EXPECT_EQ(moves_of(game), "h3 i2");
  EXPECT_EQ(game.size, (Size{15, 10}));
  EXPECT_EQ(game.rule, Rule::kStandard);
  EXPECT_EQ(game.result, Result::kWhiteWins);
  EXPECT_EQ(game.black, "b");
  EXPECT_EQ(first_game(moves + "8,8,0\n-1\n2,Caro\n").result, Result::kWhiteWins);
  EXPECT_EQ(first_game(moves + "-1\n0,Caro\n").result, Result::kDraw);
  EXPECT_EQ(moves_of(read("Piskvorky 15x15, 11:11, 0, final\n8,8")), "h8");
  EXPECT_EQ(first_game(moves + "-1\n").result, std::nullopt);
}

TEST(Psq, ATournamentOpeningTakesNoTime) {
  const auto opening = [](const std::string& rest) {
    return first_game("Piskvorky 15x15, 11:11, 0\n8,8,0\n" + rest).opening_moves;
  };
  EXPECT_EQ(opening("9,9,0\n7,7,40\n6,6,0\na\nb\n"), 2);
  EXPECT_EQ(opening("9,9,0\n7,7,40\n"), 0);
  EXPECT_EQ(opening("9,9,0\n7,7,0\na\nb\n"), 0);
  EXPECT_EQ(opening("9,9,5\na\nb\n"), 0);
}

TEST(NumberFormats, ASpoiltLineIsNeverTakenForAName) {
  EXPECT_EQ(read("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n").warnings,
            Warnings{"file:3: '9,x,0' is not a move; the game ends there"});
  EXPECT_EQ(error_of([] { return read("a\nb\n9,?,0\n8,8,0\n"); }), "file:3: '9,?,0' is not a move");
  EXPECT_EQ(read("x,0, 1,1\n0,0\n").warnings.size(), 1);
  EXPECT_EQ(moves_of(read("Piskvorky 15x15, 11:11, 0\n0,16,0\n")), "");
  EXPECT_EQ(read(replaced(fixture("game.rec"), ",", "\t")).format, RecordFormat::kRec);
}

TEST(Sav, ReadsOldRectangularAndShortFiles) {
  EXPECT_EQ(first_game("20 1 1 0 2").size, (Size{20, 20}));
  const GameRecord wide = first_game("10\n20\n1\n0 19\n");
  EXPECT_EQ(wide.size, (Size{20, 10}));
  EXPECT_EQ(moves_of(wide), "t10");
  EXPECT_EQ(read("15\n15\n3\n7 7\n").warnings,
            Warnings{"file:4: the game ends after 1 of its 3 moves"});
}

TEST(PlayOk, SeatsAreTurnedIntoColours) {
  const GameRecord swapped = first_game(fixture("game-playok.txt"));
  EXPECT_EQ(swapped.black, "first");
  EXPECT_EQ(swapped.rule, Rule::kStandard);
  const std::string tags = "[Black \"A \"1\"\"]\n[White \"B\"]\n[GameType \"61,19\"]\n";
  const GameRecord kept = first_game(tags + "1. h8 i9 2. g7 white 3. -- s19 1-0");
  EXPECT_EQ(moves_of(kept), "h8 i9 g7 s19");
  EXPECT_EQ(kept.black, "A \"1\"");
  EXPECT_EQ(kept.opening_moves, 3);
  EXPECT_EQ(kept.result, Result::kBlackWins);
  EXPECT_EQ(first_game(tags + "1. h8 1/2-1/2").result, Result::kDraw);
  EXPECT_EQ(first_game(tags + "1. h8 {agreed} ½-½").result, Result::kDraw);
}

TEST(Rif, LooksUpItsTables) {
  const std::vector<GameRecord> games = read(fixture("game.rif")).games;
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(heading_of(games[0]), "Первый Игрок – Second <Player>");
  EXPECT_EQ(games[0].event, "Club night");
  EXPECT_EQ(games[0].rule, Rule::kRenju);
  EXPECT_EQ(games[0].tree.comment(GameTree::kRoot),
            "Short & sweet\nOpening rule: Taraguchi-10\nOther fifth moves: g9\nSwaps: R-");
  EXPECT_EQ(games[1].rule, Rule::kStandard);
  EXPECT_EQ(games[1].result, Result::kDraw);
}

TEST(Rif, ABadGameCostsOnlyItself) {
  const RecordFile broken = read(replaced(fixture("game.rif"), "&amp;", "<"));
  ASSERT_EQ(broken.games.size(), 1);
  EXPECT_EQ(broken.games[0].white, "Первый Игрок");
  EXPECT_EQ(broken.warnings.back(), "file:11: this game's XML is broken; the game is left out");
  EXPECT_EQ(moves_of(read(replaced(fixture("game.rif"), "g8", "gg"))), "h8 i9 | ");
}

TEST(Sgf, SetUpAndTurnsMakeThePosition) {
  const GameRecord game = first_game("(;SZ[20:10]AB[aa:bb]AW[tj];AE[aa];W[cc];W[dd];B[])");
  EXPECT_EQ(moves_of(game), "c8 d7 pass");
  EXPECT_EQ(to_string(position_after(game, 0).points_with(Stone::kBlack)), "a9 b9 b10");
  EXPECT_EQ(position_after(game, 1).turn(), Color::kWhite);
  EXPECT_EQ(to_string(position_after(game).points_with(Stone::kWhite)), "t1 d7 c8");
  EXPECT_EQ(error_of([&] { return position_after(game, 4); }),
            "there is no move 4: the game has 3");
}

TEST(Sgf, ReadsWhatEditorsWrite) {
  EXPECT_EQ(moves_of(read("(;GM[1]SZ[19];B[tt]5A[x];W[aa];)")), "pass a19");
  EXPECT_EQ(moves_of(read("(;SZ[20];B[tt])(;SZ[30];B[Aa])")), "t1 | aa30");
  EXPECT_EQ(moves_of(read("( ;B [hh]\n;White[ig])")), "h8 i9");
  EXPECT_EQ(moves_of(read("(;B[hh](;)(;W[ig]))")), "h8");
  EXPECT_EQ(first_game("(;C[see [1] below\\\n!\\]]C[a\bb])").tree.comment(0),
            "see [1] below!]\na\nb");
  EXPECT_EQ(first_game("(;RE[B+Draw]RU[9])").result, Result::kDraw);
  EXPECT_EQ(first_game("(;RE[Void]RU[9])").rule, Rule::kCaroExact);
  EXPECT_EQ(first_game("(;B[hh]()(;W[ig]RE[W+R]))").result, Result::kWhiteWins);
  EXPECT_EQ(first_game("(;B[hh](;W[ih])(;W[ig]RE[W+R]))").result, std::nullopt);
}

TEST(Sgf, AManagersOpeningIsTheMovesThatItMarks) {
  const auto opening = [](const std::string& nodes) {
    return first_game("(;SZ[15]" + nodes + ")").opening_moves;
  };
  const std::string marked = ";B[aa]C[opening move];W[bb]C[opening move]";
  EXPECT_EQ(opening(marked + ";B[cc]C[192ms];W[dd]C[opening move]"), 2);
  EXPECT_EQ(opening("OPENING[2]" + marked + ";B[cc]"), 2);
  EXPECT_EQ(opening(";B[aa]C[a fine opening move]"), 0);
  EXPECT_EQ(opening("(;B[aa])(;B[bb]C[opening move])"), 0);
}

TEST(Sgf, AMoveOnAStoneEndsOnlyItsBranch) {
  const RecordFile file = read("(;B[hh]\n(;W[hh];B[aa])(;W[ig];B[aa]))");
  EXPECT_EQ(moves_of(file), "h8");
  EXPECT_EQ(file.games[0].tree.move_count(), 3);
  EXPECT_EQ(file.warnings, Warnings{"file:2: h8 is already occupied; its line of play ends there"});
}

TEST(Sgf, ABadGameCostsOnlyItself) {
  const RecordFile file = read("(;SZ[99];B[aa])\n(;SZ[15];B[hh]\n(;SZ[15];B[ig])\n(;B[aa];W[b");
  EXPECT_EQ(moves_of(file), "h8 | i9 | a15");
  EXPECT_EQ(file.warnings.size(), 4);
  EXPECT_TRUE(error_of([] { return read("(;SZ[99])"); }).starts_with("file:1: size 99x99 is not"));
}

TEST(Sgf, AnEmptyVariationStartsNoGame) {
  const RecordFile file = read("(;B[hh](();GM[4]W[ig]);B[aa]");
  EXPECT_EQ(moves_of(file), "h8 i9");
  EXPECT_EQ(file.warnings.size(), 1);
}

TEST(Limits, DepthIsFreeButNodesAreCounted) {
  constexpr std::size_t kDepth = 100'000;
  std::string deep = "(;";
  for (std::size_t i = 0; i < kDepth; ++i) deep += "(;B[](;W[])";
  const RecordFile file = read(deep + std::string(kDepth + 1, ')'));
  EXPECT_EQ(first_game(write_record(file.games, RecordFormat::kSgf).bytes).tree.move_count(),
            2 * kDepth);
  EXPECT_EQ(error_of([] { return read("(" + std::string(kMaxRecordNodes + 1, ';') + ")"); }),
            "file: has more than the limit of 20 million nodes");
}

TEST(Limits, TooManyMovesAreRefusedBeforeTheyAreRead) {
  // Once read, all but the first would be dropped as occupied.
  std::string text = "h8";
  while (text.size() <= 2 * kMaxRecordNodes) text += text;
  EXPECT_EQ(error_of([&] { return read(text); }),
            "file: has more than the limit of 20 million nodes");
}

TEST(Limits, WarningsAreCapped) {
  std::string text;
  for (int i = 0; i < 50; ++i) text += "h8 h8\n";
  EXPECT_EQ(read(text).warnings.back(), "file: and 30 more warnings");
}

}  // namespace
}  // namespace fivefold
