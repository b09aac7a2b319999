#include "cli/commands.h"

int main(int argc, char** argv) {
  return fivefold::run_program(fivefold::cli_program(), argc, argv);
}
