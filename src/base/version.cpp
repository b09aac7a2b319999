#include "base/version.h"

namespace fivefold {

const char* version() { return FIVEFOLD_VERSION; }

}  // namespace fivefold
