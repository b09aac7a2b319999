#pragma once

#include <fivefold.h>

#include "capi/boundary.h"
#include "game/position.h"

struct fivefold_position {
  fivefold::Position value;
};

namespace fivefold::capi {

[[nodiscard]] inline const Position& position_of(const fivefold_position* position) {
  return required(position, "position").value;
}

}  // namespace fivefold::capi
