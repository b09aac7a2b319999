fivefold_module(cli USES
  fivefold_common
)
fivefold_program(fivefold cli)
