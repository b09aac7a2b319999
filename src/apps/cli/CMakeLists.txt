fivefold_module(cli USES
  fivefold_common
  fivefold_http
)
fivefold_program(fivefold cli)
