#include "eval/embedded.h"

#include "base/embedding.h"

namespace fivefold {

FIVEFOLD_EMBED(embedded_pattern_file, FIVEFOLD_NETS "/pattern.net", FIVEFOLD_NETS_HASH)
FIVEFOLD_EMBED(embedded_network_file, FIVEFOLD_NETS "/network.net", FIVEFOLD_NETS_HASH)

}  // namespace fivefold
