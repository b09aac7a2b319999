fivefold_module(classic USES fivefold_game)
