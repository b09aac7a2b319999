#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fivefold {

// The SIMD targets that this program and this CPU both have, best first. The last is "scalar".
[[nodiscard]] std::vector<std::string> simd_targets();

// The target that the kernels run on.
[[nodiscard]] std::string simd_target();

// Makes the whole process use one target; for benchmarks and tests, between searches.
// Throws InputError if it is not among simd_targets().
void use_simd_target(std::string_view name);

}  // namespace fivefold
