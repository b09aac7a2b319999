#pragma once

#include <string>
#include <string_view>

#include "record/reading.h"

namespace fivefold::record {

inline constexpr std::string_view kGzipSignature = "\x1F\x8B\x08";

// What comes before a fault is returned, with a warning.
[[nodiscard]] std::string unpack_gzip(std::string_view packed, Reading& reading);

}  // namespace fivefold::record
