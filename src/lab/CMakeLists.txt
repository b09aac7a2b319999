# The lab is a developer's tool, and drives other engines through POSIX calls.
if(WIN32 OR NOT FIVEFOLD_PROGRAMS)
  return()
endif()

fivefold_module(lab HOT USES fivefold_engine fivefold_record)
target_link_libraries(fivefold_lab PRIVATE hwy::hwy pugixml::pugixml)
target_compile_options(fivefold_lab PRIVATE -fno-math-errno)
set_source_files_properties(gradients.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
