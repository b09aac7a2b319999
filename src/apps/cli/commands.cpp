#include "cli/commands.h"

namespace fivefold {

Program cli_program() {
  return {"fivefold",
          "A five-in-a-row engine and study tool, for Gomoku, Renju and Caro.",
          {
              judge_command(),
              threats_command(),
              show_command(),
              convert_command(),
          }};
}

}  // namespace fivefold
