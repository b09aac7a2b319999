#include "eval/network_shape.h"

#include <fmt/core.h>

#include "base/bytes.h"
#include "base/error.h"

namespace fivefold {

void require_valid(const NetworkShape& shape) {
  const auto require = [](bool holds, const char* name, const char* allowed, int value) {
    if (!holds) {
      throw InputError(fmt::format("a network's {} must be {}, not {}", name, allowed, value));
    }
  };
  const auto [width, heard, reach, directed, policy_only, hidden] = shape;
  require(width == 16 || width == 32 || width == 64, "width", "16, 32 or 64", width);
  require((heard == 0 || heard == 16 || heard == 32) && heard <= width, "heard channels",
          "0, 16 or 32, and at most its width", heard);
  require(hidden == 32 || hidden == 64, "hidden units", "32 or 64", hidden);
  if (heard > 0) {
    require(reach >= 1 && reach <= NetworkShape::kMaxReach, "reach", "from 1 to 4", reach);
  } else if (reach != 0 || directed || policy_only) {
    throw InputError("a network without heard channels has no messages to shape");
  }
}

std::string to_string(const NetworkShape& shape) {
  std::string text = std::to_string(shape.width);
  if (shape.heard > 0) {
    text += fmt::format("+{}{}{}{}", shape.heard, shape.directed ? 'd' : 'r', shape.reach,
                        shape.policy_only ? "p" : "");
  }
  return shape.hidden == NetworkShape().hidden ? text : fmt::format("{}h{}", text, shape.hidden);
}

void put_shape(std::string& bytes, const NetworkShape& shape) {
  for (const int field : {shape.width, shape.heard, shape.reach, shape.directed ? 1 : 0,
                          shape.policy_only ? 1 : 0, shape.hidden}) {
    put<std::uint16_t>(bytes, field);
  }
}

NetworkShape take_shape(ByteReader& reader) {
  const auto take = [&] { return reader.take<std::uint16_t>(); };
  return {take(), take(), take(), take() != 0, take() != 0, take()};
}

}  // namespace fivefold
