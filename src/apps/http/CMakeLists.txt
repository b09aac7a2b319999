# A cross build brings its own. Debian's has no CMake package.
if(NOT TARGET httplib::httplib)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

fivefold_module(http USES fivefold_common)
target_link_libraries(fivefold_http PRIVATE httplib::httplib)
if(TARGET http_tests)
  target_link_libraries(http_tests PRIVATE httplib::httplib)
endif()
# This code only passes requests on, and optimising its JSON further would double its build time.
target_compile_options(fivefold_http PRIVATE $<$<CONFIG:Release>:-Og>)

set(proof ${PROJECT_SOURCE_DIR}/proofs/freestyle-15.json.zst)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${proof})
file(MD5 ${proof} hash)
set_source_files_properties(shipped_proofs.cpp PROPERTIES
                            COMPILE_DEFINITIONS "FIVEFOLD_PROOF=\"${proof}\";FIVEFOLD_PROOF_HASH=\"${hash}\"")

# The page needs Node and `npm ci` in web/. Without them the API is built alone.
set(web ${PROJECT_SOURCE_DIR}/web)
set(embedded ${PROJECT_SOURCE_DIR}/docs/openapi.json)
find_program(NODE NAMES node nodejs)
file(GLOB bundler CONFIGURE_DEPENDS ${web}/node_modules/esbuild/package.json)
if(NODE AND bundler)
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/app/* ${web}/board/* ${web}/engine/*)
  set(page index.html icon.svg app.js app.css)
  list(TRANSFORM page PREPEND ${CMAKE_CURRENT_BINARY_DIR}/page/)
  add_custom_command(OUTPUT ${page}
                     COMMAND ${NODE} ${web}/build.js ${CMAKE_CURRENT_BINARY_DIR}/page
                     DEPENDS ${page_sources} ${web}/build.js ${web}/tools/bundle.js ${web}/package-lock.json
                     COMMENT "Bundling the page" VERBATIM)
  list(APPEND embedded ${page})
  set(page_test ${NODE} ${web}/tests/page.test.js)
  set(model_test ${NODE} ${web}/tests/model.test.js)
else()
  set(page_test sh -c "echo 'The page was not built, so its tests cannot run: install Node and npm.' && false")
  set(model_test ${page_test})
endif()
fivefold_embed(http served_file ${embedded})

if(FIVEFOLD_TESTS)
  add_test(NAME page COMMAND ${page_test})
  add_test(NAME page_model COMMAND ${model_test})
  set_tests_properties(page PROPERTIES ENVIRONMENT FIVEFOLD=$<TARGET_FILE:fivefold> COST 100)
endif()
