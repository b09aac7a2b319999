#pragma once

#include <string_view>

namespace fivefold::server {

// A file that the build put into the program, by its name without folders. Empty if there is none.
[[nodiscard]] std::string_view embedded_file(std::string_view name);

}  // namespace fivefold::server
