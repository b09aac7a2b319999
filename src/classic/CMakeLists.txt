fivefold_module(classic USES fivefold_game nlohmann_json::nlohmann_json)
