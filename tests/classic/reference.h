#pragma once

#include "classic/threat_map.h"

namespace fivefold::classic {

// Stages 1 to 5 from their definition, a point at a time. It shares no code with the
// real ones, and asks the referee about every point.
[[nodiscard]] PointMap<PointThreats> reference_map(const Position& position, Color own);

}  // namespace fivefold::classic
