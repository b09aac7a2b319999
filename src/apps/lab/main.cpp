#include "labcli/commands.h"

int main(int argc, char** argv) {
  return fivefold::run_program(fivefold::lab::lab_program(), argc, argv);
}
