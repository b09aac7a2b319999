#pragma once

#include <string_view>

// The files of nets/, as they were at build time.
namespace fivefold {

[[nodiscard]] std::string_view embedded_pattern_file();
[[nodiscard]] std::string_view embedded_network_file();

}  // namespace fivefold
