# The libraries that fivefold uses: the system's own, unless a folder of sources is given.
set(FIVEFOLD_DEPENDENCY_SOURCES "" CACHE PATH
    "Link statically to the libraries that packaging/fetch-sources unpacked in this folder")

if(EMSCRIPTEN)
  add_library(Threads::Threads INTERFACE IMPORTED)
else()
  find_package(Threads REQUIRED)
endif()
if(WIN32 OR EMSCRIPTEN)
  # Windows has code pages in its place, and WebAssembly its host's TextDecoder.
  add_library(Iconv::Iconv INTERFACE IMPORTED)
else()
  find_package(Iconv REQUIRED)
endif()

# What a user of the installed libfivefold.a must link as well.
set(FIVEFOLD_STATIC_NEEDS stdc++ m pthread)

if(FIVEFOLD_DEPENDENCY_SOURCES)
  include(${CMAKE_CURRENT_LIST_DIR}/dependency_sources.cmake)
  return()
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(hwy REQUIRED)
find_package(pugixml REQUIRED)
# These have no CMake package.
set(names lz4 uchardet utf8proc xxhash z zstd sqlite3)
set(headers lz4frame.h uchardet.h utf8proc.h xxhash.h zlib.h zstd.h sqlite3.h)
foreach(name header IN ZIP_LISTS names headers)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  add_library(fivefold::${name} INTERFACE IMPORTED)
  target_include_directories(fivefold::${name} INTERFACE ${${name}_INCLUDE_DIR})
  target_link_libraries(fivefold::${name} INTERFACE ${${name}_LIBRARY})
endforeach()
if(FIVEFOLD_PROGRAMS)
  find_package(CLI11 REQUIRED)
endif()

list(PREPEND FIVEFOLD_STATIC_NEEDS fmt hwy pugixml ${names})

# Debian's notices. Elsewhere the libraries bring their own.
foreach(entry cli11:libcli11-dev cpp-httplib:libcpp-httplib-dev fmt:libfmt-dev highway:libhwy-dev
              lz4:liblz4-dev nlohmann-json:nlohmann-json3-dev pugixml:libpugixml-dev
              uchardet:libuchardet-dev utf8proc:libutf8proc-dev xxhash:libxxhash-dev
              sqlite:libsqlite3-dev zlib:zlib1g-dev zstd:libzstd-dev)
  string(REGEX REPLACE ":(.*)" "=/usr/share/doc/\\1/copyright" entry ${entry})
  list(APPEND FIVEFOLD_LICENSES ${entry})
endforeach()
