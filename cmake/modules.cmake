set(FIVEFOLD_WARNINGS -Wall -Wextra -Wshadow
                      $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# fivefold_module(NAME [HOT] [USES library...])
#
# Makes the library fivefold_NAME from the current folder, and NAME_tests from the folder of the
# same path under tests/. Its headers are included as "NAME/file.h", through a link that only its
# users have on their path, so an include against the order of the folders fails to build.
# HOT marks the search's inner loops, which are worth the longer compilation.
#
# With FIVEFOLD_UNITY a module compiles as one unit. So the names that a file keeps to itself must
# still be unique in its module.
function(fivefold_module name)
  cmake_parse_arguments(arg "HOT" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(exposed ${PROJECT_BINARY_DIR}/modules/${name})
  file(MAKE_DIRECTORY ${exposed})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${exposed}/${name} SYMBOLIC)

  add_library(fivefold_${name} STATIC ${sources})
  if(WIN32)
    # The macros of <windows.h> would rewrite the files that follow.
    foreach(source ${sources})
      file(STRINGS ${source} found REGEX "^#include <(windows|httplib)\\.h>")
      if(found)
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      endif()
    endforeach()
  endif()
  set_target_properties(fivefold_${name} PROPERTIES
                        UNITY_BUILD ${FIVEFOLD_UNITY} UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(fivefold_${name} PUBLIC ${exposed})
  target_link_libraries(fivefold_${name} PUBLIC ${arg_USES})
  target_compile_options(fivefold_${name} PRIVATE ${FIVEFOLD_WARNINGS})
  if(NOT arg_HOT)
    target_compile_options(fivefold_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()

  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  file(GLOB tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp)
  if(FIVEFOLD_TESTS AND tests)
    add_executable(${name}_tests ${tests})
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE fivefold_${name} GTest::gmock GTest::gtest_main)
    target_compile_options(${name}_tests PRIVATE ${FIVEFOLD_WARNINGS} $<$<CONFIG:Release>:-O0>)
    target_compile_definitions(${name}_tests PRIVATE
                               FIVEFOLD_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ${FIVEFOLD_UNITY} UNITY_BUILD_BATCH_SIZE 0
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND ${name}_tests)
  endif()
endfunction()

# fivefold_embed(MODULE FUNCTION FILE...)
#
# Gives the module `std::string_view FUNCTION(std::string_view name)`, which returns the bytes of
# the file of that name without its folders, or nothing.
function(fivefold_embed module function)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
  add_custom_command(OUTPUT embedded_files.cpp
                     COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DFUNCTION=${function}
                             -DOUTPUT=embedded_files.cpp -P ${script}
                     DEPENDS ${ARGN} ${script} VERBATIM)
  # Apart, since the linter would look for it before it is made.
  add_library(fivefold_${module}_files STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
  set_target_properties(fivefold_${module}_files PROPERTIES
                        EXPORT_COMPILE_COMMANDS OFF POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(fivefold_${module} PRIVATE fivefold_${module}_files)
endfunction()
