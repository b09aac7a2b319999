#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace fivefold {

// Keeps its keys in the order written. Include <nlohmann/json.hpp> to use one.
using Json = nlohmann::ordered_json;

// On one line, without its end. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_text(const Json& document);

}  // namespace fivefold
