#pragma once

#include <string>

namespace fivefold::http {

// The bytes of a proof that is part of the program, or nothing for another name.
[[nodiscard]] std::string shipped_proof(const std::string& name);

}  // namespace fivefold::http
