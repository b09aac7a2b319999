#include "cli/commands.h"
#include "common/platform.h"

int main(int argc, char** argv) {
#ifdef _WIN32
  // A double click gives no arguments.
  if (argc <= 1) {
    const fivefold::StandardStreams streams;
    return fivefold::run_program(fivefold::cli_program(), {"serve"}, fivefold::standard_console());
  }
#endif
  return fivefold::run_program(fivefold::cli_program(), argc, argv);
}
