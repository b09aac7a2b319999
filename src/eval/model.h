#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/files.h"

namespace fivefold {

class Evaluator;

// The weights of an evaluation: the pattern model or a network. Immutable, so freely shared.
class Model {
 public:
  virtual ~Model() = default;

  // Its kind, shape and checksum, such as "network-32-9f3c01aa".
  [[nodiscard]] virtual std::string name() const = 0;
  // The state of one search thread. The model must outlive it.
  [[nodiscard]] virtual std::unique_ptr<Evaluator> make_evaluator() const = 0;
};

// The strongest of the embedded models.
[[nodiscard]] std::shared_ptr<const Model> default_model();

// What `--net` takes: a model file, "default" or "pattern" for an embedded model, or "prior" for
// the untrained pattern model from which learning starts.
// Throws InputError, naming the file, if it is damaged.
[[nodiscard]] std::shared_ptr<const Model> load_model(const FilePath& path);

}  // namespace fivefold
