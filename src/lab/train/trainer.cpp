#include "lab/train/trainer.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "eval/evaluator.h"
#include "lab/train/checkpoint.h"

namespace fivefold::lab {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kBatch = 2048;
constexpr std::uint64_t kShuffled = 300'000;
constexpr std::size_t kHeldOut = 40'000;
constexpr auto kReportEvery = std::chrono::seconds(45);

std::string settings_of(const TrainOptions& options) {
  std::string settings =
      fmt::format("{} {} {} {} {}", options.samples, options.rate, options.labelling.horizon,
                  options.seed, options.from.value_or("").string());
  for (const fs::path& path : options.data) settings += ' ' + path.filename().string();
  if (options.labelling.softness != Labelling().softness) {
    settings += fmt::format(" --softness {}", options.labelling.softness);
  }
  if (!options.labelling.branches) settings += " --no-branches";
  return options.squares ? settings + " --squares" : settings;
}

// A short warm-up, then a straight line down to nothing.
float rate_at(const TrainOptions& options, std::uint64_t samples) {
  const double done =
      static_cast<double>(samples + kBatch) / static_cast<double>(options.samples + kBatch);
  return static_cast<float>(options.rate * std::min(50 * done, 1 - done));
}

// Deals out `count` samples to the learner's threads. sample_at(index, thread) supplies them.
template <typename Supply>
TrainingLoss run_samples(Learner& learner, std::size_t count, bool learns, Supply sample_at) {
  const int threads = learner.threads().size();
  std::vector<TrainingLoss> parts(threads);
  learner.begin_batch();
  learner.threads().run([&](int thread) {
    TrainingLoss losses;
    for (std::size_t index = thread; index < count; index += threads) {
      learner.add(sample_at(index, thread), learns, losses, thread);
    }
    parts[thread] = losses;
  });
  TrainingLoss total;
  for (const TrainingLoss& part : parts) total += part;
  return total;
}

TrainingLoss validate(Learner& learner, const std::vector<Sample>& samples) {
  return run_samples(learner, samples.size(), false,
                     [&](std::size_t index, int) -> const Sample& { return samples[index]; });
}

std::vector<SampleStream> open_streams(const TrainOptions& options, std::uint64_t seed) {
  const std::uint64_t threads = options.threads;
  const std::uint64_t shuffled = std::min(kShuffled, options.samples / 4) / threads + 1;
  std::vector<SampleStream> streams;
  for (std::uint64_t thread = 0; thread < threads; ++thread) {
    streams.emplace_back(options.data, options.labelling, shuffled, scramble(seed) + thread,
                         Shard{thread + 1, threads});
  }
  return streams;
}

NetworkShape shape_in(const fs::path& path) {
  const NetworkShape shape = path.extension() == ".checkpoint"
                                 ? read_checkpoint_head(path).shape.value_or(NetworkShape())
                                 : load_weights(path).shape;
  return shape.width > 0 ? shape : NetworkShape();
}

std::unique_ptr<Learner> make_learner(const TrainOptions& options, const fs::path& checkpoint) {
  if (options.kind == ModelKind::kPattern) return make_pattern_learner(options.threads);
  const std::optional<fs::path> source = fs::exists(checkpoint) ? checkpoint : options.from;
  const NetworkShape start = source ? shape_in(*source) : NetworkShape();
  return make_network_learner(options.shape.applied_to(start), options.seed, options.threads);
}

double quantisation_error(Learner& learner, const Model& model,
                          const std::vector<Sample>& samples) {
  constexpr std::size_t kEnough = 2000;
  const std::unique_ptr<Evaluator> evaluator = model.make_evaluator();
  const std::size_t count = std::min(samples.size(), kEnough);
  TrainingLoss unused;
  double sum = 0;
  learner.begin_batch();
  for (const Sample& sample : std::span(samples).first(count)) {
    const double exact = learner.add(sample, false, unused) * kScorePerLogOdds;
    sum += std::abs(std::clamp<double>(exact, -kMaxEvaluation, kMaxEvaluation) -
                    evaluator->value(Board(sample.position())));
  }
  return sum / static_cast<double>(std::max<std::size_t>(count, 1));
}

void start_from(const fs::path& path, Learner& learner) {
  if (path.extension() == ".checkpoint") {
    load_checkpoint(path, learner.parameters());
    return;
  }
  const Weights weights = load_weights(path);
  try {
    static_cast<void>(make_model(weights));
    learner.start_from(weights);
  } catch (const InputError& error) {
    throw InputError(path.string() + ": " + error.what());
  }
}

RunState starting_state(const TrainOptions& options, const fs::path& checkpoint, Learner& learner) {
  RunState fresh{settings_of(options), 0};
  if (fs::exists(checkpoint)) {
    RunState saved = load_checkpoint(checkpoint, learner.parameters());
    if (saved.settings == fresh.settings) return saved;
    throw InputError(checkpoint.string() +
                     " is of another run: choose another --out, or delete it");
  }
  if (options.from) start_from(*options.from, learner);
  if (options.squares) learner.parameters().pooling = Pooling::kSquares;
  return fresh;
}

}  // namespace

NetworkShape ShapeChanges::applied_to(const NetworkShape& shape) const {
  const int channels = heard.value_or(shape.heard);
  return {width.value_or(shape.width),
          channels,
          reach.value_or(channels > 0 ? std::max(shape.reach, 1) : 0),
          directed.value_or(channels > 0 && shape.directed),
          policy_only.value_or(channels > 0 && shape.policy_only),
          hidden.value_or(shape.hidden)};
}

void discard_another_run(const TrainOptions& options) {
  const fs::path checkpoint = checkpoint_of(options.out);
  if (!fs::exists(checkpoint)) return;
  const CheckpointHead head = read_checkpoint_head(checkpoint);
  const NetworkShape shape = head.shape.value_or(NetworkShape());
  if (head.state.settings != settings_of(options) || options.shape.applied_to(shape) != shape) {
    fs::remove(checkpoint);
  }
}

TrainResult train(const TrainOptions& options, const TrainObserver& observer) {
  if (options.squares && options.kind == ModelKind::kPattern)
    throw InputError("--squares is for networks, and not for --pattern");
  const fs::path checkpoint = checkpoint_of(options.out);
  const std::unique_ptr<Learner> learner = make_learner(options, checkpoint);
  RunState state = starting_state(options, checkpoint, *learner);
  const std::uint64_t first = state.samples;
  const std::vector<Sample> held_out =
      read_held_out(options.data, Labelling{options.labelling.horizon, 0, false}, kHeldOut);
  std::vector<SampleStream> streams = open_streams(options, options.seed + first);
  // Learn now, not after the work, whether the folder can be written.
  save_checkpoint(checkpoint, state, learner->parameters());

  TrainReport report;
  auto next_report = std::chrono::steady_clock::now() + kReportEvery;
  const auto report_and_save = [&] {
    report.samples = state.samples;
    report.held_out = validate(*learner, held_out);
    save_checkpoint(checkpoint, state, learner->parameters());
    if (observer.on_report) observer.on_report(report);
    next_report = std::chrono::steady_clock::now() + kReportEvery;
  };
  while (state.samples < options.samples && !is_raised(options.stop)) {
    if (std::chrono::steady_clock::now() >= next_report) {
      report_and_save();
      report.training = {};
    }
    const std::uint64_t batch = std::min(kBatch, options.samples - state.samples);
    report.training += run_samples(*learner, batch, true,
                                   [&](std::size_t, int thread) { return streams[thread].next(); });
    learner->end_batch();
    learner->step(rate_at(options, state.samples));
    state.samples += batch;
    if (observer.on_batch) observer.on_batch(state.samples - first, options.samples - first);
  }
  report_and_save();

  const Weights weights = learner->quantised();
  const std::shared_ptr<const Model> model = make_model(weights);
  write_file(options.out, encode_weights(weights));
  return {model->name(), report, quantisation_error(*learner, *model, held_out)};
}

}  // namespace fivefold::lab
