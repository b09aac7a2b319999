fivefold_module(common USES fivefold_api)
target_link_libraries(fivefold_common PRIVATE CLI11::CLI11)
# Parsing takes microseconds, while optimising CLI11 takes most of a minute.
set_source_files_properties(program.cpp PROPERTIES COMPILE_OPTIONS -O0)
