#include "base/json.h"

#include <nlohmann/json.hpp>

namespace fivefold {

std::string json_text(const Json& document) {
  return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace fivefold
