fivefold_module(record USES fivefold_game)
target_link_libraries(fivefold_record PRIVATE fivefold::lz4 fivefold::z)
