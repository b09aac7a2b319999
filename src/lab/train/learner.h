#pragma once

#include <memory>
#include <vector>

#include "base/parallel.h"
#include "eval/weights.h"
#include "lab/train/samples.h"
#include "lab/train/training_loss.h"

namespace fivefold::lab {

inline constexpr int kRowsPerChunk = 256;

// Numbers under training, with their gradients and Adam's two moments (Kingma and Ba).
struct Parameters {
  // Parameters that the batch has touched, and how to move them.
  struct Range {
    int start;
    int count;
    // Gradients much smaller than this move their parameter less, which keeps rare ones sane.
    float damping;
    float decay;
  };

  explicit Parameters(std::size_t count)
      : values(count), gradients(count), mean(count), mean_square(count) {}

  // Moves the touched parameters, and clears their gradients.
  void step(float rate, ThreadGroup& threads);

  std::vector<float> values;
  std::vector<float> gradients;
  std::vector<float> mean;
  std::vector<float> mean_square;
  std::vector<Range> touched;
  // What the values were learnt for.
  Pooling pooling = Pooling::kChannels;
  NetworkShape shape{0};  // No width for the pattern model.
};

// A model in floating point. Its weights are sums of shared parameters, folded for each batch.
class Learner {
 public:
  explicit Learner(int threads) : threads_(threads) {}
  virtual ~Learner() = default;

  [[nodiscard]] ThreadGroup& threads() { return threads_; }
  [[nodiscard]] virtual Parameters& parameters() = 0;

  virtual void begin_batch() = 0;
  // Returns the value's log-odds. With `learns`, gathers the gradient of the losses too.
  // The threads may call it at once, each with its own number.
  virtual float add(const Sample& sample, bool learns, TrainingLoss& losses, int thread = 0) = 0;
  // Hands the gathered gradient to the parameters.
  virtual void end_batch() = 0;
  // Moves the parameters down that gradient.
  virtual void step(float rate) { parameters().step(rate, threads_); }

  [[nodiscard]] virtual Weights quantised() = 0;
  // Starts from a finished model, so that `quantised` would give it back.
  // Throws InputError if it is of another kind, or larger.
  virtual void start_from(const Weights& weights) = 0;

 private:
  ThreadGroup threads_;
};

[[nodiscard]] std::unique_ptr<Learner> make_pattern_learner(int threads = 1);
// Throws InputError for a shape that the engine lacks.
[[nodiscard]] std::unique_ptr<Learner> make_network_learner(const NetworkShape& shape,
                                                            std::uint64_t seed, int threads = 1);

}  // namespace fivefold::lab
