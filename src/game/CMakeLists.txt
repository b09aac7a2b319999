fivefold_module(game USES fmt::fmt nlohmann_json::nlohmann_json)
