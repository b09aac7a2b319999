fivefold_module(board HOT USES fivefold_game)
