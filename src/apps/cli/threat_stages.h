#pragma once

#include "classic/threat_map.h"
#include "common/console.h"

namespace fivefold {

// The boards of `threats --stages` for one side.
void print_threat_stages(const Position& position, const classic::ThreatMap& map,
                         const Console& console);

}  // namespace fivefold
