# A cross build brings its own. Debian's has no CMake package.
if(NOT TARGET httplib::httplib)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

fivefold_module(server USES fivefold_classic fivefold_common fivefold_study)
target_link_libraries(fivefold_server PRIVATE httplib::httplib)
if(TARGET server_tests)
  target_link_libraries(server_tests PRIVATE httplib::httplib)
endif()
# This code only passes requests on, and optimising its JSON further would double its build time.
target_compile_options(fivefold_server PRIVATE $<$<CONFIG:Release>:-Og>)

# The page needs Node and `npm ci` in web/. Without them the API is built alone.
set(web ${PROJECT_SOURCE_DIR}/web)
set(embedded ${PROJECT_SOURCE_DIR}/puzzles/starter.sgf)
find_program(NODE NAMES node nodejs)
file(GLOB bundler CONFIGURE_DEPENDS ${web}/node_modules/esbuild/package.json)
if(NODE AND bundler)
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/*)
  set(page index.html icon.svg app.js app.css)
  list(TRANSFORM page PREPEND ${CMAKE_CURRENT_BINARY_DIR}/page/)
  add_custom_command(OUTPUT ${page}
                     COMMAND ${NODE} ${web}/build.js ${CMAKE_CURRENT_BINARY_DIR}/page
                     DEPENDS ${page_sources} ${web}/build.js ${web}/package-lock.json
                     COMMENT "Bundling the page" VERBATIM)
  list(APPEND embedded ${page})
  if(FIVEFOLD_TESTS)
    add_test(NAME page COMMAND ${NODE} ${web}/tests/page.test.js)
    set_tests_properties(page PROPERTIES ENVIRONMENT FIVEFOLD=$<TARGET_FILE:fivefold> COST 100)
  endif()
endif()

add_custom_command(OUTPUT embedded.cpp
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=embedded.cpp
                           -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
                   DEPENDS ${embedded} embed.cmake VERBATIM)
# Apart, since the linter would look for it before it is made.
add_library(fivefold_embedded STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_include_directories(fivefold_embedded PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(fivefold_embedded PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(fivefold_server PRIVATE fivefold_embedded)
