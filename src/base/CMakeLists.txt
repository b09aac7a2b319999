fivefold_module(base USES fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml Threads::Threads)
target_link_libraries(fivefold_base PRIVATE Iconv::Iconv fivefold::uchardet fivefold::utf8proc
                                            fivefold::xxhash fivefold::zstd)
target_compile_definitions(fivefold_base PRIVATE FIVEFOLD_VERSION="${PROJECT_VERSION}")
