fivefold_module(cli USES
  fivefold_classic
  fivefold_common
  fivefold_server
  fivefold_study
)
fivefold_program(fivefold cli)
