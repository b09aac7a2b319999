# Defines fivefold::fivefold, the shared library, and fivefold::static.
include("${CMAKE_CURRENT_LIST_DIR}/fivefold-targets.cmake")
