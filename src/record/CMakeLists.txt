find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4frame.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)

fivefold_module(record USES fivefold_game nlohmann_json::nlohmann_json)
target_include_directories(fivefold_record SYSTEM PRIVATE ${LZ4_INCLUDE_DIR})
target_link_libraries(fivefold_record PRIVATE Iconv::Iconv pugixml::pugixml ${LZ4_LIBRARY})
