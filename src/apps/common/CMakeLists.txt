fivefold_module(common USES fivefold_engine fivefold_record Threads::Threads)
target_link_libraries(fivefold_common PRIVATE CLI11::CLI11)
set_source_files_properties(console.cpp PROPERTIES
                            COMPILE_DEFINITIONS FIVEFOLD_VERSION="${PROJECT_VERSION}")
# Parsing takes microseconds, while optimising CLI11 takes most of a minute.
set_source_files_properties(program.cpp PROPERTIES COMPILE_OPTIONS -O0)
