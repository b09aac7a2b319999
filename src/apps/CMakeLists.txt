if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

add_subdirectory(capi)
if(NOT FIVEFOLD_PROGRAMS)
  return()
endif()

# Everything that is installed.
add_custom_target(programs)
add_dependencies(programs libfivefold libfivefold_static)
include(${PROJECT_SOURCE_DIR}/cmake/programs.cmake)

foreach(folder common http cli gomocup lab teacher)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
