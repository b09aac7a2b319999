cmake_minimum_required(VERSION 3.25)
project(fivefold VERSION 0.1.0 LANGUAGES CXX)

option(FIVEFOLD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(FIVEFOLD_FUZZ "Instrument for libFuzzer, and add the fuzzers target (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
if(FIVEFOLD_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

if(FIVEFOLD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/modules.cmake)

# A folder may use only those before it.
foreach(folder game record proof classic board eval search solve engine study lab apps)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${folder}/CMakeLists.txt)
    add_subdirectory(src/${folder})
  endif()
endforeach()
if(FIVEFOLD_TESTS)
  add_subdirectory(tests/tools)
endif()
