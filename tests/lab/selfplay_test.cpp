#include "lab/selfplay/selfplay.h"

#include <gtest/gtest.h>

#include <set>

#include "base/files.h"
#include "game/notation.h"
#include "lab/selfplay/calibration.h"
#include "support/errors.h"
#include "support/training.h"

namespace fivefold::lab {
namespace {

SelfplayOptions toy_selfplay() {
  SelfplayOptions options;
  options.mix = parse_mix("freestyle:15:2,renju:9x12,caro:20");
  options.games = 10;
  options.nodes = 50;
  return options;
}

TEST(Selfplay, ThreadsAndShardsPlayTheSameGames) {
  SelfplayOptions options = toy_selfplay();
  const std::filesystem::path whole = fresh_path("whole.games");
  EXPECT_EQ(run_selfplay(default_model(), options, whole).games, 10);
  std::vector<std::filesystem::path> shards;
  options.threads = 2;
  for (std::uint64_t index = 1; index <= 3; ++index) {
    options.shard = {index, 3};
    shards.push_back(fresh_path("shard" + std::to_string(index)));
    const SelfplayProgress made = run_selfplay(default_model(), options, shards.back());
    EXPECT_EQ(made.games, made.games_wanted);
  }
  EXPECT_TRUE(games_in(shards) == games_in({whole}));
}

TEST(Selfplay, ResumesWhereverAKillCutTheFile) {
  const std::filesystem::path path = fresh_path("killed.games");
  run_selfplay(default_model(), toy_selfplay(), path);
  const std::string whole = read_file(path);
  for (const std::size_t lost : {0, 1, 7, 300, 901}) {
    write_file(path, whole.substr(0, whole.size() - lost));
    const std::size_t kept = games_in({path}).size();
    EXPECT_EQ(run_selfplay(default_model(), toy_selfplay(), path).games, 10 - kept);
    EXPECT_TRUE(read_file(path) == whole) << lost;
  }
}

TEST(Selfplay, AGameCutShortIsTheStartOfTheWholeOne) {
  SelfplayOptions options = toy_selfplay();
  const std::filesystem::path whole = fresh_path("uncut.games");
  const std::filesystem::path cut = fresh_path("cut.games");
  run_selfplay(default_model(), options, whole);
  options.most_moves = 8;
  run_selfplay(default_model(), options, cut);
  EXPECT_THROW(run_selfplay(default_model(), options, whole), InputError);

  const auto whole_games = games_in({whole});
  int cut_short = 0;
  for (const auto& [number, game] : games_in({cut})) {
    TrainingGame expected = whole_games.at(number);
    if (game.cut_short) {
      ++cut_short;
      EXPECT_GE(game.moves.size(), 8);
      ASSERT_LT(game.moves.size(), expected.moves.size());
      EXPECT_EQ(samples_of(game, {0.8}).front().ply + 1, game.opening.size() + game.moves.size())
          << "it ends on a forced block";
      expected.moves.resize(game.moves.size());
      expected.result = Result::kDraw;
      expected.cut_short = true;
    }
    EXPECT_TRUE(game == expected) << number;
  }
  EXPECT_GE(cut_short, 5);
}

TEST(Selfplay, EarlyNodesServeTheFirstMovesAlone) {
  SelfplayOptions options = toy_selfplay();
  const auto play = [&](std::uint64_t nodes, std::optional<std::uint64_t> early_nodes) {
    options.nodes = nodes;
    options.early_nodes = early_nodes;
    const std::filesystem::path path = fresh_path("early.games");
    run_selfplay(default_model(), options, path);
    return games_in({path});
  };
  const auto deep = play(200, std::nullopt);
  const auto mixed = play(20, 200);
  EXPECT_FALSE(mixed == deep);
  const auto start_of = [](TrainingGame game) {
    game.moves.resize(kEarlyMoves);
    return game.moves;
  };
  for (const auto& [number, game] : mixed) {
    EXPECT_TRUE(start_of(game) == start_of(deep.at(number))) << number;
  }
}

TEST(GameFile, AnotherRunADamagedFileOrASecondWriterChangesNothing) {
  const std::filesystem::path path = fresh_path("guarded.games");
  std::string bytes = read_file(kGamesFixture);
  const std::string origin = GameFileReader(kGamesFixture).origin();
  const auto refusal = [&](const std::string& as) {
    return error_of([&] { GameFileWriter(path, as); });
  };
  write_file(path, bytes);
  EXPECT_NE(refusal("other").find("choose another file"), std::string::npos);
  {
    const GameFileWriter first(path, origin);
    EXPECT_EQ(refusal(origin), path.string() + ": another process is writing it");
  }
  for (std::size_t index = GameFileReader(kGamesFixture).offset(); index < bytes.size();
       index += 13) {
    bytes[index] ^= 0x40;
    write_file(path, bytes);
    ASSERT_NE(refusal(origin).find("damaged at byte"), std::string::npos) << index;
    ASSERT_TRUE(read_file(path) == bytes);
    bytes[index] ^= 0x40;
  }
}

TEST(GameFile, Version1StillOpens) {
  const auto games = games_in({kGamesFixture});
  ASSERT_EQ(games.size(), 6);
  EXPECT_EQ(to_string(games.at(0).opening), "l7 m7 l1 n6");
}

TEST(GameFile, Version2StillOpens) {
  const auto games = games_in({FIVEFOLD_FIXTURES "/lab/version-2.games"});
  ASSERT_EQ(games.size(), 2);
  EXPECT_TRUE(games.at(0).cut_short);
  EXPECT_EQ(games.at(0).moves.size(), 4);
}

TEST(GameFile, Version3StillOpens) {
  const auto games = games_in({FIVEFOLD_FIXTURES "/lab/version-3.games"});
  ASSERT_EQ(games.size(), 2);
  EXPECT_TRUE(games.at(0).moves.at(0).runners_up.at(0) == (RunnerUp{{6, 9}, {5, 10}, -112}));
}

TEST(GameFile, AnOlderFileGoesOnInItsOwnVersion) {
  const std::filesystem::path path = fresh_path("older.games");
  write_file(path, read_file(kGamesFixture));
  TrainingGame game = games_in({kGamesFixture}).at(0);
  game.number = 99;
  GameFileWriter(path, GameFileReader(kGamesFixture).origin()).add(game);
  EXPECT_TRUE(games_in({path}).at(99) == game);
}

TEST(Selfplay, RunnersUpAreOtherMovesThatAreNearlyAsGood) {
  SelfplayOptions options = toy_selfplay();
  options.runners_up = 2;
  options.surprise_nodes = 200;
  const std::filesystem::path path = fresh_path("runners.games");
  run_selfplay(default_model(), options, path);
  int count = 0;
  for (const auto& [number, game] : games_in({path})) {
    for (const SearchedMove& move : game.moves) {
      EXPECT_LE(move.runners_up.size(), 2);
      for (const RunnerUp& other : move.runners_up) {
        ++count;
        EXPECT_NE(other.move, move.best);
        EXPECT_LE(other.score, move.score);
      }
    }
  }
  EXPECT_GT(count, 30);
}

TEST(Selfplay, SideMovesAreOtherMovesGoodOrBad) {
  SelfplayOptions options = toy_selfplay();
  options.side_moves = 2;
  const std::filesystem::path path = fresh_path("sides.games");
  run_selfplay(default_model(), options, path);
  int bad = 0;
  for (const auto& [number, game] : games_in({path})) {
    Position position = position_of(game.variant, game.opening);
    for (const SearchedMove& move : game.moves) {
      std::set<Point> tried{move.best, move.played};
      EXPECT_LE(move.runners_up.size(), 2);
      for (const RunnerUp& other : move.runners_up) {
        EXPECT_TRUE(tried.insert(other.move).second && position.is_empty(other.move));
        bad += other.score < move.score - 200 ? 1 : 0;
      }
      position.play(move.played);
    }
  }
  EXPECT_GT(bad, 30);
}

TEST(Calibration, RecoversTheScaleOfSimulatedResults) {
  Random random(1);
  Calibration calibration;
  for (int i = 0; i < 20000; ++i) {
    const Score score = random.between(-600, 600);
    const Color winner = random.chance(logistic(score / 140.0)) ? Color::kBlack : Color::kWhite;
    calibration.add({0, {}, {}, {{{}, {}, score}}, win_for(winner)});
  }
  EXPECT_NEAR(calibration.best_scale(), 140, 6);
  EXPECT_GT(calibration.bands().back().actual, 0.9);
}

}  // namespace
}  // namespace fivefold::lab
