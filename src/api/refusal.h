#pragma once

#include <cstdint>
#include <string>

#include "base/error.h"

namespace fivefold::api {

// A request that is well formed, but cannot be met as things stand.
struct Refusal : InputError {
  enum class Cause : std::uint8_t { kNotFound, kConflict, kBusy };

  Refusal(Cause why, const std::string& message) : InputError(message), cause(why) {}
  Cause cause;
};

}  // namespace fivefold::api
