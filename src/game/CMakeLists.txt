fivefold_module(game USES fmt::fmt)
