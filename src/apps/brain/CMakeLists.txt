fivefold_module(brain USES fivefold_common)
fivefold_program(pbrain-fivefold brain)
