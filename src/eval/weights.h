#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "eval/model.h"
#include "eval/network_shape.h"
#include "eval/pooling.h"

namespace fivefold {

enum class ModelKind : std::uint8_t { kPattern, kNetwork };

// What a model file holds. PatternLayout and NetworkLayout say where each weight is.
struct Weights {
  ModelKind kind = ModelKind::kPattern;
  NetworkShape shape{0};  // No width for the pattern model.
  std::vector<std::int16_t> values;
  Pooling pooling = Pooling::kChannels;

  // As Model::name().
  [[nodiscard]] std::string name() const;
  friend bool operator==(const Weights&, const Weights&) = default;
};

[[nodiscard]] std::string encode_weights(const Weights& weights);
// Throws InputError.
[[nodiscard]] Weights decode_weights(std::string_view bytes);
// Takes what load_model takes. Throws InputError, naming the file.
[[nodiscard]] Weights load_weights(const FilePath& path);

// Throws InputError if the weights do not fit their kind and shape.
[[nodiscard]] std::shared_ptr<const Model> make_model(const Weights& weights);

}  // namespace fivefold
