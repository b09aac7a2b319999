fivefold_module(gomocup USES fivefold_common)
fivefold_program(pbrain-fivefold gomocup)
