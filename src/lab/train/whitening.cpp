#include "lab/train/whitening.h"

#include <cmath>

namespace fivefold::lab {
namespace {

void add_row(float* to, const float* from, float scale, int count) {
  for (int i = 0; i < count; ++i) to[i] += scale * from[i];
}

void scale_row(float* row, float scale, int count) {
  for (int i = 0; i < count; ++i) row[i] *= scale;
}

}  // namespace

Whitening::Whitening(int inputs)
    : size_(inputs + 1), products_(size_ * size_), factor_(size_ * size_) {}

void Whitening::observe(std::span<const float> inputs) {
  products_[0] += 1;
  for (int i = 1; i < size_; ++i) {
    const double input = inputs[i - 1];
    if (input == 0) continue;
    double* products = &products_[i * size_];
    products[0] += input;
    for (int j = 1; j <= i; ++j) products[j] += input * inputs[j - 1];
  }
}

void Whitening::refresh() {
  constexpr double kKept = 0.98;
  const double weight = products_[0] > 0 ? 1 / products_[0] : 0;
  for (int i = 0; i < size_; ++i) {
    for (int j = 0; j <= i; ++j) {
      double rest = products_[i * size_ + j] * weight;
      for (int k = 0; k < j; ++k) rest -= factor_[i * size_ + k] * factor_[j * size_ + k];
      factor_[i * size_ + j] = i == 0   ? 1
                               : i == j ? std::sqrt(rest + kLeastVariance)
                                        : rest / factor_[j * size_ + j];
      products_[i * size_ + j] *= kKept;
    }
  }
}

void Whitening::whiten_gradients(float* layer, int outputs) const {
  for (int i = 0; i < size_; ++i) {
    float* own = row(layer, outputs, i);
    for (int j = 0; j < i; ++j) add_row(own, row(layer, outputs, j), -factor(i, j), outputs);
    scale_row(own, 1 / factor(i, i), outputs);
  }
}

void Whitening::whiten_weights(float* layer, int outputs) const {
  for (int i = 0; i < size_; ++i) {
    float* own = row(layer, outputs, i);
    scale_row(own, factor(i, i), outputs);
    for (int j = i + 1; j < size_; ++j) add_row(own, row(layer, outputs, j), factor(j, i), outputs);
  }
}

void Whitening::restore_weights(float* layer, int outputs) const {
  for (int i = size_ - 1; i >= 0; --i) {
    float* own = row(layer, outputs, i);
    for (int j = i + 1; j < size_; ++j)
      add_row(own, row(layer, outputs, j), -factor(j, i), outputs);
    scale_row(own, 1 / factor(i, i), outputs);
  }
}

}  // namespace fivefold::lab
