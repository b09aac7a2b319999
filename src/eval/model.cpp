#include "eval/model.h"

#include "base/error.h"
#include "base/files.h"
#include "eval/embedded.h"
#include "eval/network.h"
#include "eval/pattern_model.h"
#include "eval/weights.h"

namespace fivefold {
namespace {

template <typename Action>
auto naming_file(const std::filesystem::path& path, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(path.string() + " cannot be used as a network: " + error.what());
  }
}

}  // namespace

std::shared_ptr<const Model> make_model(const Weights& weights) {
  return weights.kind == ModelKind::kPattern ? make_pattern_model(weights) : make_network(weights);
}

Weights load_weights(const FilePath& path) {
  if (path == "prior") return prior_pattern_weights();
  if (path == "pattern") return decode_weights(embedded_pattern_file());
  if (path == "default") return decode_weights(embedded_network_file());
  const std::string bytes = read_file(path);
  return naming_file(path, [&] { return decode_weights(bytes); });
}

std::shared_ptr<const Model> load_model(const FilePath& path) {
  const Weights weights = load_weights(path);
  return naming_file(path, [&] { return make_model(weights); });
}

std::shared_ptr<const Model> default_model() {
  static const std::shared_ptr<const Model> model = load_model("default");
  return model;
}

}  // namespace fivefold
