# Tests that use the finished programs and libraries from outside, as their users do.
enable_language(C)
set(examples ${PROJECT_SOURCE_DIR}/examples)

# A sanitized library can be loaded only by a program that is sanitized too.
if(FIVEFOLD_FUZZ OR CMAKE_BUILD_TYPE STREQUAL Debug AND CMAKE_CXX_FLAGS_DEBUG MATCHES sanitize)
  return()
endif()

foreach(kind fivefold static)
  add_executable(example_${kind} ${examples}/analyze.c)
  target_link_libraries(example_${kind} PRIVATE fivefold::${kind})
  target_compile_options(example_${kind} PRIVATE -Wall -Wextra -Wpedantic)
  set_target_properties(example_${kind} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME example_${kind} COMMAND example_${kind} "h8 g8 i8 a1 j8 a2 k8 a3")
  set_tests_properties(example_${kind} PROPERTIES PASS_REGULAR_EXPRESSION "1\\. l8 wins 100%")
endforeach()

find_program(PYTHON python3)
if(NOT PYTHON)
  message(STATUS "Without python3, the tests of the public surface cannot run")
  set(PYTHON python3)
endif()
add_test(NAME example_python COMMAND ${PYTHON} ${examples}/solve.py)
set_tests_properties(example_python PROPERTIES
                     ENVIRONMENT FIVEFOLD_LIBRARY=$<TARGET_FILE:libfivefold>
                     PASS_REGULAR_EXPRESSION "^win [a-o0-9 ]+\nThe proof holds")

add_test(NAME python COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_python.py)
set_tests_properties(python PROPERTIES ENVIRONMENT
                     "FIVEFOLD_LIBRARY=$<TARGET_FILE:libfivefold>;PYTHONPATH=${PROJECT_SOURCE_DIR}/python")

if(FIVEFOLD_PROGRAMS AND FIVEFOLD_INSTALL)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR})
  add_test(NAME slurm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/slurm.sh $<TARGET_FILE:fivefold-lab>)
  add_test(NAME surface
           COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/surface.py ${PROJECT_BINARY_DIR})

  add_executable(call call.c)
  target_link_libraries(call PRIVATE fivefold::fivefold)
  set_target_properties(call PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ways_in COMMAND node ${PROJECT_SOURCE_DIR}/web/tests/api.test.js)
  set_tests_properties(ways_in PROPERTIES
                       ENVIRONMENT "FIVEFOLD=$<TARGET_FILE:fivefold>;FIVEFOLD_CALL=$<TARGET_FILE:call>")
endif()
if(UNIX AND FIVEFOLD_PROGRAMS)
  add_test(NAME shipped_proof COMMAND fivefold verify ${PROJECT_SOURCE_DIR}/proofs/freestyle-15.json.zst --shard 1/40 --threads 1)
  add_test(NAME signals COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/signals.sh ${PROJECT_BINARY_DIR}/fivefold)
endif()
