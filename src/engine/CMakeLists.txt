fivefold_module(engine USES fivefold_search)
