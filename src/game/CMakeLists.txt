fivefold_module(game USES fivefold_base)
