find_package(hwy REQUIRED)

fivefold_module(lab HOT USES fivefold_engine fivefold_record)
target_link_libraries(fivefold_lab PRIVATE hwy::hwy)
target_compile_options(fivefold_lab PRIVATE -fno-math-errno)
