#pragma once

#include <span>
#include <vector>

namespace fivefold::lab {

// Coordinates in which a layer's inputs have no mean, no correlation and unit variance. Adam moves
// every weight by about as much, which suits only such inputs: the pooled channels vary a thousand
// times more in one direction than in another.
//
// A layer here has a row of `outputs` numbers for each input, and then one of biases.
class Whitening {
 public:
  // Added to every input's, to bound the steps of a quiet one's weights.
  static constexpr double kLeastVariance = 0.02;

  explicit Whitening(int inputs);

  void observe(std::span<const float> inputs);
  // Fits the coordinates to what has lately been observed.
  void refresh();

  void whiten_gradients(float* layer, int outputs) const;
  void whiten_weights(float* layer, int outputs) const;
  void restore_weights(float* layer, int outputs) const;

 private:
  // The constant input of the biases comes first, so that the others are centred.
  [[nodiscard]] float* row(float* layer, int outputs, int index) const {
    return layer + (index == 0 ? size_ - 1 : index - 1) * outputs;
  }
  [[nodiscard]] float factor(int i, int j) const {
    return static_cast<float>(factor_[i * size_ + j]);
  }

  int size_;
  // Lower triangles: the inputs' products, summed with a fading weight, and their Cholesky factor.
  std::vector<double> products_;
  std::vector<double> factor_;
};

}  // namespace fivefold::lab
