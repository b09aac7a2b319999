if(NOT TARGET fivefold_lab)
  return()
endif()

fivefold_module(labcli USES
  fivefold_common
  fivefold_lab
)
fivefold_program(fivefold-lab labcli)
