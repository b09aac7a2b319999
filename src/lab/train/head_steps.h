#pragma once

#include <vector>

#include "lab/train/gradients.h"
#include "lab/train/learner.h"
#include "lab/train/whitening.h"

namespace fivefold::lab {

// Takes a network's steps with its heads in whitened coordinates, and starts afresh any unit of the
// first layer that has fallen silent (Sokar et al., "The Dormant Neuron Phenomenon").
class HeadSteps {
 public:
  // The parameters hold `heads` heads from `start`: a shared one, and then what each role adds.
  HeadSteps(const NetworkLayout& layout, int start, int heads, std::uint64_t seed);

  void observe(const HeadInputs& inputs);
  void step(Parameters& parameters, float rate, ThreadGroup& threads);

 private:
  template <typename Visit>
  void for_each_layer(Visit visit) const;
  void renew(int unit, Parameters& parameters);

  NetworkLayout layout_;
  int start_;
  int heads_;
  Random random_;
  Whitening pooled_;
  Whitening first_;
  Whitening second_;
  std::vector<int> silences_;  // For each unit, the observations since it last spoke.
};

}  // namespace fivefold::lab
