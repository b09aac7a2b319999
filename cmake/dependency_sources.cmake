# The same targets as the system's packages give, built from source and linked statically, for
# programs that need nothing installed beside them.
enable_language(C)
set(from ${FIVEFOLD_DEPENDENCY_SOURCES})
if(NOT EXISTS ${from}/fmtlib)
  message(FATAL_ERROR "${from} holds no sources: run packaging/fetch-sources ${from}")
endif()

# fivefold_dependency(TARGET INCLUDE_FOLDER [SOURCE...])
function(fivefold_dependency target include)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${from}/${include})
  if(NOT ARGN)
    return()
  endif()
  string(REGEX REPLACE ".*::" "fivefold_with_" built ${target})
  list(TRANSFORM ARGN PREPEND ${from}/)
  add_library(${built} STATIC ${ARGN})
  target_include_directories(${built} PRIVATE ${from}/${include})
  target_compile_options(${built} PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-O1,-O2> -w)
  set_target_properties(${built} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(${target} INTERFACE ${built})
  set(FIVEFOLD_BUNDLED ${FIVEFOLD_BUNDLED} ${built} PARENT_SCOPE)
endfunction()

fivefold_dependency(CLI11::CLI11 cli11/include)
fivefold_dependency(nlohmann_json::nlohmann_json nlohmann-json3/include)
fivefold_dependency(httplib::httplib cpp-httplib)
fivefold_dependency(fmt::fmt fmtlib/include fmtlib/src/format.cc)
fivefold_dependency(pugixml::pugixml pugixml/src pugixml/src/pugixml.cpp)
fivefold_dependency(hwy::hwy highway highway/hwy/aligned_allocator.cc highway/hwy/per_target.cc
                    highway/hwy/print.cc highway/hwy/targets.cc)
fivefold_dependency(fivefold::lz4 lz4/lib
                    lz4/lib/lz4.c lz4/lib/lz4frame.c lz4/lib/lz4hc.c lz4/lib/xxhash.c)
fivefold_dependency(fivefold::xxhash xxhash xxhash/xxhash.c)
# LZ4 has a copy of it under the same names.
target_compile_definitions(fivefold_with_lz4 PRIVATE XXH_NAMESPACE=LZ4_)
fivefold_dependency(fivefold::utf8proc utf8proc utf8proc/utf8proc.c)
target_compile_definitions(fivefold_with_utf8proc PRIVATE UTF8PROC_STATIC)
target_compile_definitions(fivefold::utf8proc INTERFACE UTF8PROC_STATIC)
fivefold_dependency(fivefold::z zlib zlib/adler32.c zlib/crc32.c zlib/inffast.c zlib/inflate.c
                    zlib/inftrees.c zlib/zutil.c)
fivefold_dependency(fivefold::sqlite3 sqlite3 sqlite3/sqlite3.c)
target_compile_definitions(fivefold_with_sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
file(GLOB packers RELATIVE ${from} ${from}/libzstd/lib/common/*.c ${from}/libzstd/lib/*compress/*.c)
fivefold_dependency(fivefold::zstd libzstd/lib ${packers})
target_compile_definitions(fivefold_with_zstd PRIVATE ZSTD_DISABLE_ASM)
file(GLOB detectors RELATIVE ${from} ${from}/uchardet/src/*.cpp ${from}/uchardet/src/LangModels/*.cpp)
fivefold_dependency(fivefold::uchardet uchardet/src ${detectors})

set(FIVEFOLD_LICENSES
    cli11=${from}/cli11/LICENSE
    cpp-httplib=${from}/cpp-httplib/LICENSE
    fmt=${from}/fmtlib/LICENSE.rst
    highway=${from}/highway/LICENSE
    lz4=${from}/lz4/lib/LICENSE
    nlohmann-json=${from}/nlohmann-json3/LICENSE.MIT
    pugixml=${from}/pugixml/LICENSE.md
    sqlite=${from}/sqlite3/LICENSE.md
    uchardet=${from}/uchardet/COPYING
    utf8proc=${from}/utf8proc/LICENSE.md
    xxhash=${from}/xxhash/LICENSE
    zlib=${from}/zlib/README
    zstd=${from}/libzstd/LICENSE)

if(EMSCRIPTEN)
  list(FILTER FIVEFOLD_LICENSES EXCLUDE REGEX "^(cli11|cpp-httplib)=")
  list(APPEND FIVEFOLD_LICENSES emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE
       musl=${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
else()
  list(APPEND FIVEFOLD_LICENSES gcc-runtime=/usr/share/doc/libgcc-s1/copyright)
endif()
# For the packages that are made without installing.
foreach(entry ${FIVEFOLD_LICENSES})
  string(REGEX MATCH "([^=]+)=(.*)" entry ${entry})
  configure_file(${CMAKE_MATCH_2} ${PROJECT_BINARY_DIR}/licenses/${CMAKE_MATCH_1}.txt COPYONLY)
endforeach()

if(WIN32)
  target_link_libraries(httplib::httplib INTERFACE ws2_32)
  list(APPEND FIVEFOLD_LICENSES mingw-w64=/usr/share/doc/mingw-w64-common/copyright)
  add_link_options(-static)
elseif(NOT EMSCRIPTEN)
  # glibc stays shared, since it loads its converters of text at run time.
  add_link_options(-static-libstdc++ -static-libgcc)
  set(FIVEFOLD_RUNTIME_SOURCES ${CMAKE_CURRENT_LIST_DIR}/arc4random.c)
endif()
