#include <gtest/gtest.h>

#include <cmath>

#include "base/files.h"
#include "eval/evaluator.h"
#include "lab/train/trainer.h"
#include "support/errors.h"
#include "support/training.h"

namespace fivefold::lab {
namespace {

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
  options.data = {kGamesFixture};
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
  options.data = {kGamesFixture};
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
  options.data = {kGamesFixture};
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

}  // namespace
}  // namespace fivefold::lab
