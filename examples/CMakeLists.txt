# A project of its own, which uses an installed fivefold:
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=~/.local && cmake --build build-examples
cmake_minimum_required(VERSION 3.14)
project(fivefold_examples LANGUAGES C)

find_package(fivefold 0.1 REQUIRED)

add_executable(analyze analyze.c)
target_link_libraries(analyze PRIVATE fivefold::fivefold)
