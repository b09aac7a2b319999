#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "base/files.h"
#include "eval/evaluator.h"
#include "game/notation.h"
#include "lab/openings.h"
#include "lab/selfplay/calibration.h"
#include "lab/selfplay/selfplay.h"
#include "lab/train/trainer.h"
#include "support/errors.h"

namespace fivefold::lab {
namespace {

namespace fs = std::filesystem;

const fs::path kFixture = FIVEFOLD_FIXTURES "/lab/version-1.games";

fs::path fresh_path(const std::string& name) {
  const fs::path path = testing::TempDir() + "fivefold-lab-" + name;
  fs::remove(path);
  fs::remove(path.string() + ".checkpoint");
  return path;
}

std::map<std::uint64_t, TrainingGame> games_in(const std::vector<fs::path>& paths) {
  std::map<std::uint64_t, TrainingGame> games;
  for (const fs::path& path : paths) {
    GameFileReader reader(path);
    while (const std::optional<TrainingGame> game = reader.next()) {
      EXPECT_TRUE(games.emplace(game->number, *game).second) << "twice: " << game->number;
    }
  }
  return games;
}

SelfplayOptions toy_selfplay() {
  SelfplayOptions options;
  options.mix = parse_mix("freestyle:15:2,renju:9x12,caro:20");
  options.games = 10;
  options.nodes = 50;
  return options;
}

std::vector<Sample> fixture_samples() {
  std::vector<Sample> samples;
  for (const auto& [number, game] : games_in({kFixture})) {
    for (const Sample& sample : samples_of(game, {})) samples.push_back(sample);
  }
  return samples;
}

TrainingLoss run_batch(Learner& learner, std::span<const Sample> samples, bool learns) {
  TrainingLoss losses;
  learner.begin_batch();
  int count = 0;
  for (const Sample& sample : samples) {
    learner.add(sample, learns, losses, count++ % learner.threads().size());
  }
  if (learns) learner.end_batch();
  return losses;
}

std::vector<std::unique_ptr<Learner>> warmed_learners(std::span<const Sample> samples) {
  std::vector<std::unique_ptr<Learner>> learners;
  learners.push_back(make_pattern_learner());
  for (const Pooling pooling : {Pooling::kChannels, Pooling::kSquares}) {
    learners.push_back(make_network_learner({16}, 1));
    learners.back()->parameters().pooling = pooling;
  }
  learners.push_back(make_network_learner({16, 16, 1}, 1));
  learners.push_back(make_network_learner({16, 16, 2, true, true}, 1));
  learners.push_back(make_network_learner({32, 16, 4, true, false, 64}, 1, 2));
  for (const auto& learner : learners) {
    const double before = run_batch(*learner, samples, false).total();
    for (int step = 0; step < 12; ++step) {
      run_batch(*learner, samples, true);
      learner->step(0.003F);
    }
    EXPECT_LT(run_batch(*learner, samples, false).total(), 0.95 * before);
  }
  return learners;
}

TEST(Selfplay, ThreadsAndShardsPlayTheSameGames) {
  SelfplayOptions options = toy_selfplay();
  const fs::path whole = fresh_path("whole.games");
  EXPECT_EQ(run_selfplay(default_model(), options, whole).games, 10);
  std::vector<fs::path> shards;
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
  const fs::path path = fresh_path("killed.games");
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
  const fs::path whole = fresh_path("uncut.games");
  const fs::path cut = fresh_path("cut.games");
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
    const fs::path path = fresh_path("early.games");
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
  const fs::path path = fresh_path("guarded.games");
  std::string bytes = read_file(kFixture);
  const std::string origin = GameFileReader(kFixture).origin();
  const auto refusal = [&](const std::string& as) {
    return error_of([&] { GameFileWriter(path, as); });
  };
  write_file(path, bytes);
  EXPECT_NE(refusal("other").find("choose another file"), std::string::npos);
  {
    const GameFileWriter first(path, origin);
    EXPECT_EQ(refusal(origin), path.string() + ": another process is writing it");
  }
  for (std::size_t index = GameFileReader(kFixture).offset(); index < bytes.size(); index += 13) {
    bytes[index] ^= 0x40;
    write_file(path, bytes);
    ASSERT_NE(refusal(origin).find("damaged at byte"), std::string::npos) << index;
    ASSERT_TRUE(read_file(path) == bytes);
    bytes[index] ^= 0x40;
  }
}

TEST(GameFile, Version1StillOpens) {
  const auto games = games_in({kFixture});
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
  const fs::path path = fresh_path("older.games");
  write_file(path, read_file(kFixture));
  TrainingGame game = games_in({kFixture}).at(0);
  game.number = 99;
  GameFileWriter(path, GameFileReader(kFixture).origin()).add(game);
  EXPECT_TRUE(games_in({path}).at(99) == game);
}

TEST(Selfplay, RunnersUpAreOtherMovesThatAreNearlyAsGood) {
  SelfplayOptions options = toy_selfplay();
  options.runners_up = 2;
  options.surprise_nodes = 200;
  const fs::path path = fresh_path("runners.games");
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

TEST(Samples, RunnersUpShareThePolicyAndLeadToSamplesOfTheirOwn) {
  const std::vector<Point> p = parse_points("h8 i9 g7 f6");
  const TrainingGame game{0, {}, {p[0]}, {{p[1], p[1], 100, {{p[2], p[3], 70}}}}, Result::kDraw};
  const std::vector<Sample> samples = samples_of(game, {0, 30, true});
  ASSERT_EQ(samples.size(), 2);
  std::map<Point, double> shares;
  samples[0].for_each_target([&](Cell move, float share) { shares[move.point()] = share; });
  EXPECT_NEAR(shares[p[1]], logistic(1), 1e-6);
  EXPECT_NEAR(shares[p[2]], logistic(-1), 1e-6);
  EXPECT_EQ(to_string(samples[1].position().moves()), "h8 g7");
  EXPECT_NEAR(samples[1].value, logistic(-0.35), 1e-6);
  EXPECT_TRUE(samples[1].best == Cell::at(p[3]));

  const std::vector<Sample> plain = samples_of(game, {0, 0, false});
  ASSERT_EQ(plain.size(), 1);
  EXPECT_EQ(plain[0].rivals[0].share, 0);
}

TEST(Selfplay, SideMovesAreOtherMovesGoodOrBad) {
  SelfplayOptions options = toy_selfplay();
  options.side_moves = 2;
  const fs::path path = fresh_path("sides.games");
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

TEST(Samples, AFourThatWasNotPlayedLeadsToThePositionAfterItsBlock) {
  const std::vector<Point> p = parse_points("o15 d1 e1");
  const TrainingGame game{0,
                          {},
                          parse_points("a1 h8 b1 k3 c1 c12"),
                          {{p[0], p[0], 0, {{p[1], p[2], -100}}}},
                          Result::kDraw};
  const std::vector<Sample> samples = samples_of(game, {});
  ASSERT_EQ(samples.size(), 2);
  EXPECT_EQ(to_string(samples[1].position().moves()), "a1 h8 b1 k3 c1 c12 d1 e1");
  EXPECT_NEAR(samples[1].value, logistic(-0.5), 1e-6);
  EXPECT_TRUE(samples[1].best == Cell::none());
}

TEST(TrainingLoss, TheDoubtSettlesAtTheValuesMeanError) {
  float log_error = 0;
  for (int step = 0; step < 2000; ++step) {
    TrainingLoss losses;
    const auto gradient = [&](double truth) {
      return losses.add_doubt(log_error, 1, static_cast<float>(logistic(truth)));
    };
    log_error -= 0.1F * (gradient(1.5) + gradient(-0.5));
  }
  EXPECT_NEAR(kUsualError * std::exp(log_error), kScorePerLogOdds, 15);
}

TEST(Samples, AGameCutShortEndsInItsLastScoreAndIsNoDraw) {
  const std::vector<Point> p = parse_points("h8 i9 g7");
  const TrainingGame game{0, {}, {p[0]}, {{p[1], p[1], 0}, {p[2], p[2], 200}}, Result::kDraw, true};
  const std::vector<Sample> last_first = samples_of(game, {0.5});
  ASSERT_EQ(last_first.size(), 2);
  EXPECT_NEAR(last_first[0].value, logistic(1), 1e-6);
  EXPECT_NEAR(last_first[1].value, 0.25 + 0.5 * logistic(-1), 1e-6);

  Calibration calibration;
  calibration.add(game);
  EXPECT_TRUE(calibration.bands().empty());
}

TEST(Samples, ValuesBlendScoresWithWhatFollowsUntilAnExploringMove) {
  const std::vector<Point> p = parse_points("h8 i9 g7 a1 f6");
  const TrainingGame game{
      0, {}, {p[0]}, {{p[1], p[1], 0}, {p[3], p[2], 200}, {p[4], p[4], 0}}, Result::kWhiteWins};
  const std::vector<Sample> last_first = samples_of(game, {0.5});
  ASSERT_EQ(last_first.size(), 3);
  EXPECT_NEAR(last_first[0].value, 0.75, 1e-6);
  EXPECT_NEAR(last_first[1].value, logistic(1), 1e-6);
  EXPECT_NEAR(last_first[2].value, 0.25 + 0.5 * logistic(-1), 1e-6);
  EXPECT_TRUE(last_first[1].best == Cell::at(p[2]));
}

TEST(Learner, GradientsMatchFiniteDifferences) {
  const std::vector<Sample> all = fixture_samples();
  std::vector<Sample> samples{all[3], all[all.size() / 2], all[all.size() - 4]};
  samples[1].rivals[0] = {samples[1].choices.first(), 0.3F};
  for (const auto& learner : warmed_learners(all)) {
    Parameters& parameters = learner->parameters();
    run_batch(*learner, samples, true);
    std::vector<int> active;
    for (std::size_t i = 0; i < parameters.gradients.size(); ++i) {
      if (std::abs(parameters.gradients[i]) > 0.02) active.push_back(static_cast<int>(i));
    }
    ASSERT_GT(active.size(), 100);
    int wrong = 0;
    for (int i = 0; i < 100; ++i) {
      constexpr float kStep = 5e-4F;
      const int index = active[i * (active.size() - 1) / 99];
      const auto loss_at = [&](float shift) {
        const float kept =
            std::exchange(parameters.values[index], parameters.values[index] + shift);
        const double loss = run_batch(*learner, samples, false).total();
        parameters.values[index] = kept;
        return loss;
      };
      const double slope = (loss_at(kStep) - loss_at(-kStep)) / (2 * kStep);
      wrong +=
          std::abs(slope - parameters.gradients[index]) > 0.003 + 0.03 * std::abs(slope) ? 1 : 0;
    }
    EXPECT_LE(wrong, 3);  // A step can cross the kink of an activation.
  }
}

TEST(Learner, TheQuantisedModelFollowsTheFloatOne) {
  const std::vector<Sample> samples = fixture_samples();
  for (const auto& learner : warmed_learners(samples)) {
    const auto model = make_model(learner->quantised());
    const auto evaluator = model->make_evaluator();
    for (const Sample& sample : samples) {
      TrainingLoss exact;
      const float log_odds = learner->add(sample, false, exact);
      const Board board(sample.position());
      EXPECT_NEAR(evaluator->value(board), log_odds * kScorePerLogOdds, 20);
      if (sample.best == Cell::none()) continue;

      std::vector<Cell> moves{sample.best};
      for (const Cell cell : sample.choices) moves.push_back(cell);
      std::vector<int> logits(moves.size());
      evaluator->policy(board, moves, logits);
      double total = -1;
      for (const int logit : logits) total += std::exp(1.0 * (logit - logits[0]) / kLogitsPerNat);
      // A heard channel adds up to 32 messages, each rounded.
      EXPECT_NEAR(std::log(total), exact.policy, learner->parameters().shape.heard > 0 ? 0.2 : 0.1);
    }
  }
}

TEST(Learner, StartsFromAFinishedNetwork) {
  const Weights weights = load_weights("default");
  const auto learner = make_network_learner(weights.shape, 1);
  learner->start_from(weights);
  EXPECT_TRUE(learner->quantised() == weights);
  EXPECT_THROW(make_network_learner({16}, 1)->start_from(weights), InputError);

  const auto wider = make_network_learner({32, 32, 3, true, false, 64}, 1);
  wider->start_from(weights);
  wider->begin_batch();
  learner->begin_batch();
  for (const Sample& sample : fixture_samples()) {
    TrainingLoss narrow;
    TrainingLoss wide;
    EXPECT_NEAR(wider->add(sample, false, wide), learner->add(sample, false, narrow), 1e-3);
    EXPECT_NEAR(wide.policy, narrow.policy, 1e-3);
  }
}

TEST(Trainer, AStoppedRunResumesAndAnotherIsRefused) {
  std::atomic<bool> stop = false;
  TrainOptions options;
  options.data = {kFixture};
  options.out = fresh_path("resumed.net");
  options.kind = ModelKind::kPattern;
  options.samples = 2500;
  options.stop = &stop;
  const TrainResult first =
      train(options, {[&](std::uint64_t, std::uint64_t) { stop = true; }, {}});
  stop = false;
  const TrainResult rest = train(options);
  EXPECT_LT(first.last.samples, 2500);
  EXPECT_EQ(first.last.samples + rest.last.training.samples, 2500);
  EXPECT_EQ(load_model(options.out)->name(), rest.name);
  options.seed = 2;
  EXPECT_NE(error_of([&] { train(options); }).find("is of another run"), std::string::npos);
}

TEST(Trainer, ThreadsRepeatThemselvesAndAddUpToOne) {
  TrainOptions options;
  options.data = {kFixture};
  options.shape = {16, 16, 2, true, false, 32};
  options.samples = 2100;
  options.threads = 3;
  const auto name_of_run = [&] {
    options.out = fresh_path("threads.net");
    return train(options).name;
  };
  EXPECT_EQ(name_of_run(), name_of_run());

  const std::vector<Sample> samples = fixture_samples();
  const auto alone = make_network_learner({16, 16, 2, true}, 1, 1);
  const auto shared = make_network_learner({16, 16, 2, true}, 1, 3);
  run_batch(*alone, samples, true);
  run_batch(*shared, samples, true);
  double gap = 0;
  double size = 0;
  for (std::size_t i = 0; i < alone->parameters().gradients.size(); ++i) {
    gap += std::abs(alone->parameters().gradients[i] - shared->parameters().gradients[i]);
    size += std::abs(alone->parameters().gradients[i]);
  }
  EXPECT_LT(gap, 1e-5 * size);
}

TEST(Learner, ANetworkThatGrowsStartsWithItsOldAnswers) {
  const std::vector<Sample> samples = fixture_samples();
  Weights weights = make_network_learner({16}, 1)->quantised();
  for (const NetworkShape shape :
       {NetworkShape{16, 16, 2, false, true}, {32, 32, 2, true, false, 64}}) {
    const auto old = make_network_learner(weights.shape, 1);
    const auto grown = make_network_learner(shape, 2);
    old->start_from(weights);
    grown->start_from(weights);
    EXPECT_NEAR(run_batch(*grown, samples, false).total(), run_batch(*old, samples, false).total(),
                0.01);
    run_batch(*grown, samples, true);
    grown->parameters().step(0.01F, grown->threads());
    weights = grown->quantised();
  }
}

TEST(Trainer, ANetworkKeepsItsPoolingUnlessSquaresAreAskedFor) {
  Weights plain = make_network_learner({16}, 1)->quantised();
  EXPECT_EQ(plain.pooling, Pooling::kSquares);
  plain.pooling = Pooling::kChannels;
  TrainOptions options;
  options.data = {kFixture};
  options.shape.width = 16;
  options.samples = 10;
  options.from = fresh_path("plain.net");
  write_file(*options.from, encode_weights(plain));
  const auto pooling_of = [&](const char* name) {
    options.out = fresh_path(name);
    train(options);
    options.from = options.out.string() + ".checkpoint";
    return load_weights(options.out).pooling;
  };
  EXPECT_EQ(pooling_of("from-network.net"), Pooling::kChannels);
  EXPECT_EQ(pooling_of("from-checkpoint.net"), Pooling::kChannels);
  options.squares = true;
  EXPECT_EQ(pooling_of("squares.net"), Pooling::kSquares);
  options.kind = ModelKind::kPattern;
  EXPECT_EQ(error_of([&] { train(options); }), "--squares is for networks, and not for --pattern");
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
  const fs::path path = fresh_path("openings.txt");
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
