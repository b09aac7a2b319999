#pragma once

#include <string>

#include "base/error.h"

namespace fivefold {

// The message of the InputError that the call throws.
template <typename Call>
std::string error_of(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace fivefold
