#include "search/tunables.h"

#include <array>

#include "base/error.h"

namespace fivefold {

std::span<const Tunable> all_tunables() {
#define FIVEFOLD_LIST(name, value, low, high) Tunable{#name, &Tunables::name, low, high},
  static constexpr std::array kAll{FIVEFOLD_TUNABLES(FIVEFOLD_LIST)};
#undef FIVEFOLD_LIST
  return kAll;
}

const Tunable& find_tunable(std::string_view name) {
  for (const Tunable& tunable : all_tunables()) {
    if (tunable.name == name) return tunable;
  }
  throw InputError("'" + std::string(name) + "' is not a parameter of the search");
}

}  // namespace fivefold
