if(NOT TARGET fivefold_lab)
  return()
endif()

# What teacher/bridge.py loads. It is not installed.
add_library(fivefold-teacher MODULE bridge.cpp)
target_link_libraries(fivefold-teacher PRIVATE fivefold_lab)
target_compile_options(fivefold-teacher PRIVATE ${FIVEFOLD_WARNINGS})
set_target_properties(fivefold-teacher PROPERTIES PREFIX "" SUFFIX .so
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
