# The lab is a developer's tool, and drives other engines through POSIX calls.
if(WIN32 OR EMSCRIPTEN OR NOT FIVEFOLD_PROGRAMS)
  return()
endif()

fivefold_module(lab HOT USES fivefold_engine fivefold_record)
find_package(Boost REQUIRED COMPONENTS filesystem)
target_link_libraries(fivefold_lab PRIVATE hwy::hwy Boost::filesystem)
target_compile_options(fivefold_lab PRIVATE -fno-math-errno)
set_source_files_properties(train/gradients.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# It only waits on pipes, while optimising Boost.Process would take longer than all the rest.
set_source_files_properties(match/child_process.cpp PROPERTIES COMPILE_OPTIONS -O0)
