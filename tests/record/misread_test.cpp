#include <gtest/gtest.h>

#include "record/merge.h"
#include "samples.h"
#include "support/errors.h"

namespace fivefold {
namespace {

std::string rules_of(const GameRecord& game) {
  return to_string(game.rule) + ' ' + to_string(game.opening);
}

GameRecord through_sgf(const GameRecord& game) {
  return first_game(write_record({&game, 1}, RecordFormat::kSgf).bytes);
}

TEST(OpeningRuleInSgf, ImpliesItsRuleAndIsWrittenBack) {
  for (const auto& [name, rules] :
       std::vector<std::pair<std::string, std::string>>{{"RIF", "renju rif"},
                                                        {"Taraguchi-10", "renju taraguchi-10"},
                                                        {"Soosõrv 5", "renju soosyrv-5"},
                                                        {"Swap2", "standard swap2"},
                                                        {"Freestyle (Swap2)", "freestyle swap2"}}) {
    const GameRecord game = first_game("(;GM[4]RU[" + name + "];B[hh])");
    EXPECT_EQ(rules_of(game), rules);
    EXPECT_EQ(rules_of(through_sgf(game)), rules);
  }
  const RecordFile unknown = read("(;GM[4]RU[Sakata];B[hh])");
  EXPECT_EQ(unknown.warnings.size(), 1);
  EXPECT_NE(write_record(unknown.games, RecordFormat::kSgf).bytes.find("RU[Sakata]"),
            std::string::npos);
}

TEST(Choices, ComeFromRifAndPlayOkAndLastThroughSgf) {
  const GameRecord rif =
      first_game(R"(<database><rules><rule id="1" name="Soosyrv-8"/></rules><games>
      <game id="1" rule="1" alt="j8" swap="R-" bresult="1"><move>h8 h9 j10 g7 i7 a1</move></game></games></database>)");
  EXPECT_EQ(to_string(through_sgf(rif).actions),
            "h8 h9 j10 swap g7 declare:2 keep offer:i7,j8 pick:i7");
  const GameRecord playok = first_game(
      "[Black \"a\"]\n[White \"b\"]\n[Result \"1-0\"]\n\n1. h8 -- 2. h9 -- 3. c3 black 4. d4 "
      "1-0\n");
  EXPECT_EQ(to_string(playok.opening) + ' ' + to_string(through_sgf(playok).actions),
            "swap2 h8 h9 c3 swap");
}

TEST(PlayOk, SurvivesBeingPasted) {
  const std::string text = fixture("game-playok.txt");
  const GameRecord clean = first_game(text);
  for (const std::string& pasted :
       {replaced(text, " ", "\u00A0"), replaced(replaced(text, " \"", " “"), "\"]", "”]"),
        "> " + replaced(text, "\n", "\n> ")}) {
    const GameRecord game = first_game(pasted);
    EXPECT_EQ(std::tuple(game.rule, game.black, game.white, moves_of(game)),
              std::tuple(clean.rule, clean.black, clean.white, moves_of(clean)));
  }
}

TEST(Cuts, NeverInventAMoveAndAreReported) {
  // A list of moves has no end by which a cut would show.
  for (const std::string name :
       {"game.psq", "game-playok.txt", "game.sgf", "game.rif", "game.lib", "game.pos", "game.sav",
        "game.db", "game-lz4.db", "game.bdt", "game-ccgc.txt", "game.sgf.gz"}) {
    const std::string whole = fixture(name);
    const RecordFile complete = read_record(whole, name);
    for (std::size_t length = 0; length < whole.size(); ++length) {
      RecordFile file;
      if (error_of([&] { return file = read_record(whole.substr(0, length), name); }) != "no error")
        continue;
      const std::string moves = moves_of(file.games.front());
      const std::string all = moves_of(complete.games.front());
      EXPECT_TRUE(moves.empty() || (all + ' ').starts_with(moves + ' '))
          << name << ' ' << length << ": " << moves;
      // A sound library need not mark its last move.
      EXPECT_TRUE(moves == all || !file.warnings.empty() || name == "game.lib")
          << name << ' ' << length << ": " << moves;
    }
  }
}

TEST(MoreFormats, HoldTheSameGame) {
  for (const std::string name :
       {"game.bdt", "game-ccgc.txt", "game.sgf.gz", "game-offline.xml", "game-xy.txt"}) {
    const RecordFile file = read_record(fixture(name), name);
    EXPECT_EQ(moves_of(file), kFixtureMoves) << name;
    EXPECT_EQ(file.games.front().result, Result::kBlackWins) << name;
    EXPECT_TRUE(file.warnings.empty()) << name;
  }
  EXPECT_EQ(moves_of(read(R"(["h8i9", "h8_h9_j10"])")), "h8 i9 | h8 h9 j10");
}

TEST(Pairs, ASpoiltNumberIsNeverSkippedInSilence) {
  for (const std::string spoilt : {"n/a,6", ",6", "8,", "about 8,6"}) {
    const RecordFile inside = read("7,7\n6,6\n" + spoilt + "\n5,5\n");
    EXPECT_EQ(moves_of(inside), "h8 g9") << spoilt;
    EXPECT_EQ(inside.warnings.size(), 1) << spoilt;
    EXPECT_EQ(read(spoilt + "\n7,7\n6,6\n").warnings.size(), 1) << spoilt;
  }
  EXPECT_TRUE(read("x,y\n7,7\n6,6\n").warnings.empty());
}

TEST(Psq, UnlimitedIsStandardAndAnUnknownCodeSaysNothing) {
  const GameRecord game =
      first_game("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\na.zip\nb.zip\n-1\n7,Unlimited\n");
  EXPECT_EQ(game.rule, Rule::kStandard);
  EXPECT_EQ(game.result, std::nullopt);
}

TEST(Database, ScoresDepthsAndTextsAreReadAsMeant) {
  const auto comment = [](const std::string& value) {
    const GameRecord game = first_game(std::string("\1\0\0\0\5\0\0\17\17\7\7", 11) +
                                       static_cast<char>(value.size()) + '\0' + value);
    return game.tree.comment(game.tree.main_line().back());
  };
  using namespace std::string_literals;
  EXPECT_EQ(comment("\0\x3C\x73\0\0"s), "White wins.");
  EXPECT_EQ(comment("\0\x0C\0\xFF\xFF"s), "Score for White: 12.");
  EXPECT_EQ(comment("\0\0\0\0\0one\0 two"s), "one two");
}

TEST(Merging, SharesTheMovesThatGamesStartWith) {
  const GameRecord tree = merged(read("(;GM[4]PB[A]PW[B]RE[0];B[hh];W[hg]C[x])(;GM[4];B[hh];W[hg]C["
                                      "x];B[ig])(;GM[4];B[hh];W[ig])")
                                     .games);
  EXPECT_EQ(tree.tree.move_count(), 4);
  EXPECT_EQ(tree.tree.comment(tree.tree.main_line()[2]), "x\nA – B, a draw");
}

}  // namespace
}  // namespace fivefold
