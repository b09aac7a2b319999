fivefold_module(proof HOT USES fivefold_game nlohmann_json::nlohmann_json)
