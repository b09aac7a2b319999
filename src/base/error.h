#pragma once

#include <stdexcept>

namespace fivefold {

// Something wrong with what a user gave us. The message names the value and the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace fivefold
