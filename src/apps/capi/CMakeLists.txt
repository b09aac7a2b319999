fivefold_module(capi USES fivefold_api)
target_include_directories(fivefold_capi PUBLIC ${PROJECT_SOURCE_DIR}/include)

# Both libraries are made of the objects that the programs use.
set(parts capi api api_files study book engine solve search eval board classic proof record game base)
list(TRANSFORM parts PREPEND fivefold_)
list(APPEND parts ${FIVEFOLD_BUNDLED})
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
set(needs fmt::fmt hwy::hwy pugixml::pugixml fivefold::lz4 fivefold::uchardet fivefold::utf8proc
          fivefold::xxhash fivefold::z fivefold::zstd fivefold::sqlite3 Iconv::Iconv Threads::Threads)

add_library(libfivefold SHARED ${objects} ${FIVEFOLD_RUNTIME_SOURCES})
target_link_libraries(libfivefold PRIVATE ${needs})
# Hidden visibility alone would still export instances of the standard library's templates.
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(libfivefold PRIVATE LINKER:--version-script=${exports})
# The 1 in libfivefold.so.1 changes only if old callers would break.
set_target_properties(libfivefold PROPERTIES EXPORT_NAME fivefold SOVERSION 1
                                             LINK_DEPENDS ${exports})

add_library(libfivefold_static STATIC ${objects})
target_link_libraries(libfivefold_static INTERFACE
                      "$<BUILD_INTERFACE:${needs}>" "$<INSTALL_INTERFACE:${FIVEFOLD_STATIC_NEEDS}>")
set_target_properties(libfivefold_static PROPERTIES EXPORT_NAME static)

foreach(library libfivefold libfivefold_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME fivefold LINKER_LANGUAGE CXX
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${library} INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
add_library(fivefold::fivefold ALIAS libfivefold)
add_library(fivefold::static ALIAS libfivefold_static)
